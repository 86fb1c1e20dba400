export interface Page<Item> {
  readonly items: Item[];
  readonly more: boolean;
}

interface Wanted<Item> {
  readonly skip?: number | undefined;
  readonly limit?: number | undefined;
  readonly where?: (item: Item) => boolean;
}

/** Reads no further than it must. */
export async function pageOf<Item>(
  all: AsyncIterable<Item>,
  { skip = 0, limit = Infinity, where = () => true }: Wanted<Item> = {},
): Promise<Page<Item>> {
  const items: Item[] = [];
  let seen = 0;
  for await (const item of all) {
    if (!where(item) || seen++ < skip) continue;
    if (items.length === limit) return { items, more: true };
    items.push(item);
  }
  return { items, more: false };
}
