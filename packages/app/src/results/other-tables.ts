import { type Game, givenField } from '@tenace/table';
import type { Fields, OtherTable } from './fields.ts';

/** The other tables that have finished a board of a duplicate game, numbered from 1. */
export async function otherTablesOn(
  fields: Fields,
  game: Game,
  board: number,
): Promise<(OtherTable & { readonly table: number })[]> {
  // A table that has finished since the game was read waits for the next request, so that the figures agree.
  const counted = game.robotScores.filter((score) => score.board === board);
  const records = await fields.tablesOf(game, board);
  return [
    ...givenField(game, board).map((record, index) => ({ ...record, table: index + 1 })),
    ...counted.map(({ table }) => ({ ...(records.get(table) as OtherTable), table: table + 1 })),
  ];
}
