import type { Database, Schema } from './schema.ts';

export type Chore = Schema['chores'];

/** Which server is playing a board at the other tables, so that only one does, and another can if it dies. */
export class ChoreStore {
  readonly #db: Database;
  readonly #keeper: string;

  constructor(db: Database, keeper: string) {
    this.#db = db;
    this.#keeper = keeper;
  }

  /** False when a server has it already. */
  async take(game_id: string, board: number): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.#db
      .insertInto('chores')
      .values({ game_id, board, keeper: this.#keeper })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    return numInsertedOrUpdatedRows === 1n;
  }

  /** Ends `keeper`'s hold on it. False when it had none. */
  async release(gameId: string, board: number, keeper: string = this.#keeper): Promise<boolean> {
    const { numDeletedRows } = await this.#db
      .deleteFrom('chores')
      .where('game_id', '=', gameId)
      .where('board', '=', board)
      .where('keeper', '=', keeper)
      .executeTakeFirstOrThrow();
    return numDeletedRows === 1n;
  }

  all(): Promise<Chore[]> {
    return this.#db.selectFrom('chores').selectAll().execute();
  }
}
