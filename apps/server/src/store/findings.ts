import type { TableRecord } from '@tenace/domain';
import type { Database } from './schema.ts';

/** What is found out about a game's boards in the background. Each finding is saved once: the first stands. */
export class FindingStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async saveTable(game_id: string, board: number, place: number, record: TableRecord): Promise<void> {
    await this.#db
      .insertInto('other_tables')
      .values({ game_id, board, place, score_ns: record.score_ns, record: JSON.stringify(record) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** The robots' tables that have finished a board, by their place in the room. */
  async tablesOf(gameId: string, board: number): Promise<Map<number, TableRecord>> {
    const rows = await this.#db
      .selectFrom('other_tables')
      .select(['place', 'record'])
      .where('game_id', '=', gameId)
      .where('board', '=', board)
      .orderBy('place')
      .execute();
    return new Map(rows.map(({ place, record }) => [place, JSON.parse(record)]));
  }

  async savePar(game_id: string, board: number, par_ns: number | null): Promise<void> {
    await this.#db
      .insertInto('pars')
      .values({ game_id, board, par_ns })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Par by board number, for those of `boards` that have been worked on. */
  async parsOf(gameId: string, boards: readonly number[]): Promise<Map<number, number | null>> {
    if (boards.length === 0) return new Map();
    const rows = await this.#db
      .selectFrom('pars')
      .select(['board', 'par_ns'])
      .where('game_id', '=', gameId)
      .where('board', '>=', Math.min(...boards))
      .where('board', '<=', Math.max(...boards))
      .execute();
    return new Map(rows.map(({ board, par_ns }) => [board, par_ns]));
  }
}
