export const PAGE_ROWS = 250;

/** Every row, from a query that gives the `PAGE_ROWS` after the last one read. */
export async function* inPages<Row>(after: (last: Row | undefined) => Promise<Row[]>): AsyncGenerator<Row> {
  for (let rows = await after(undefined); ; rows = await after(rows.at(-1))) {
    yield* rows;
    if (rows.length < PAGE_ROWS) return;
  }
}

export async function gather<Row, Item>(rows: AsyncIterable<Row>, itemOf: (row: Row) => Item): Promise<Item[]> {
  const items: Item[] = [];
  for await (const row of rows) items.push(itemOf(row));
  return items;
}
