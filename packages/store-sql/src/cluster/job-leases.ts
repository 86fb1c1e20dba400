import type { JobLeases } from '@tenace/app';
import { addNew } from '../database/add-new.ts';
import { unlessGameIsGone } from '../database/foreign-keys.ts';
import type { Database } from '../database/schema.ts';

export interface Lease {
  readonly game_id: string;
  readonly board: number;
  readonly server: string;
}

/** Which server is playing a board at the other tables, so that only one does, and another can if it dies. */
export class SqlJobLeases implements JobLeases {
  readonly #db: Database;
  readonly #server: string;

  constructor(db: Database, server: string) {
    this.#db = db;
    this.#server = server;
  }

  async take(game_id: string, board: number, set?: string): Promise<boolean> {
    const lease = { game_id, board, keeper: this.#server, set_id: set ?? null };
    return (await unlessGameIsGone(addNew(this.#db, 'chores', [lease]))) === 1;
  }

  /** Ends a server's lease. False when it had none. */
  async release(gameId: string, board: number, server: string = this.#server): Promise<boolean> {
    const { numDeletedRows } = await this.#db
      .deleteFrom('chores')
      .where('game_id', '=', gameId)
      .where('board', '=', board)
      .where('keeper', '=', server)
      .executeTakeFirstOrThrow();
    return numDeletedRows === 1n;
  }

  all(): Promise<Lease[]> {
    return this.#db.selectFrom('chores').select(['game_id', 'board', 'keeper as server']).execute();
  }
}
