import type { TableRecord } from '@tenace/domain';
import { type Game, givenField } from '@tenace/table';
import type { BoardResults } from '../ports/store.ts';

/** The other tables that have finished a board of a duplicate game, numbered from 1. */
export async function otherTablesOn(
  results: BoardResults,
  game: Game,
  board: number,
): Promise<(TableRecord & { readonly table: number })[]> {
  // A table that has finished since the game was read waits for the next request, so that the figures agree.
  const counted = game.robotScores.filter((score) => score.board === board);
  const records = await results.tablesOf(game.id, board);
  return [
    ...givenField(game, board).map((record, index) => ({ ...record, table: index + 1 })),
    ...counted.map(({ table }) => ({ ...(records.get(table) as TableRecord), table: table + 1 })),
  ];
}
