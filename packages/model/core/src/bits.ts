/** The bits in the binary form of a count: ⌈log(count + 1)⌉. */
export function countBits(count: number): number {
  return count < 2 ** 30 ? 32 - Math.clz32(count) : Math.ceil(Math.log2(count + 1));
}

/** The bits that tell apart so many alternatives: ⌈log(alternatives)⌉. */
export function choiceBits(alternatives: number): number {
  return countBits(alternatives - 1);
}
