/** The items that agree on all these fields, or functions of them, group by group, in order of first appearance. */
export function groupsBy<Item>(
  items: readonly Item[],
  fields: readonly (keyof Item | ((item: Item) => unknown))[],
): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = JSON.stringify(fields.map((field) => (typeof field === 'function' ? field(item) : item[field])));
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
