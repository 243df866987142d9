interface Cell<Item> {
  readonly item: Item;
  next: Cell<Item> | undefined;
}

/** A FIFO queue. An array would take time to shift, when a flood puts millions of messages on one link. */
export class Link<Item> {
  length = 0;
  private head: Cell<Item> | undefined = undefined;
  private tail: Cell<Item> | undefined = undefined;

  constructor(waiting?: readonly Item[]) {
    if (waiting) this.replace(waiting);
  }

  at(): Item | undefined {
    return this.head?.item;
  }

  push(item: Item): void {
    const cell = { item, next: undefined };
    if (this.length++ === 0) this.head = cell;
    else (this.tail as Cell<Item>).next = cell;
    this.tail = cell;
  }

  shift(): Item | undefined {
    const { head } = this;
    if (!head) return undefined;
    this.head = head.next;
    this.length--;
    return head.item;
  }

  replace(waiting: readonly Item[]): void {
    [this.length, this.head] = [0, undefined];
    for (const item of waiting) this.push(item);
  }

  *[Symbol.iterator](): Iterator<Item> {
    for (let cell = this.head; cell; cell = cell.next) yield cell.item;
  }
}
