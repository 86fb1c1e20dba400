import type { Database } from '../database/schema.ts';

/** The server that last changed a game owns it, and moves its robots. */
export class OwningServers {
  readonly #db: Database;
  readonly #server: string;

  constructor(db: Database, server: string) {
    this.#db = db;
    this.#server = server;
  }

  /** The games in which a robot is on turn. */
  waitingOnRobots(): Promise<{ id: string; server: string }[]> {
    return this.#db
      .selectFrom('games')
      .select(['id', 'keeper as server'])
      .where('waiting', '=', (builder) => builder.lit(1))
      .execute();
  }

  /** Makes the game this server's. False when another server got there first. */
  async takeOver(id: string, from: string): Promise<boolean> {
    const { numUpdatedRows } = await this.#db
      .updateTable('games')
      .set({ keeper: this.#server })
      .where('id', '=', id)
      .where('keeper', '=', from)
      .executeTakeFirstOrThrow();
    return numUpdatedRows === 1n;
  }
}
