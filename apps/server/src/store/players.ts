import { createHash, randomUUID } from 'node:crypto';
import type { Database } from './schema.ts';

/** A token is 256 random bits, so a fast hash is enough. */
const hashOf = (token: string): string => createHash('sha256').update(token).digest('hex');

/** Who holds which token. Only the tokens' hashes are stored. */
export class PlayerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async holderOf(token: string): Promise<string | null> {
    const row = await this.#db
      .selectFrom('player_tokens')
      .select('player_id')
      .where('hash', '=', hashOf(token))
      .executeTakeFirst();
    return row?.player_id ?? null;
  }

  /** The token's holder, who is a new player if the token is new. */
  async enrol(token: string): Promise<string> {
    const known = await this.holderOf(token);
    if (known) return known;
    const id = randomUUID();
    await this.#db.transaction().execute(async (db) => {
      await db.insertInto('players').values({ id, created_at: new Date().toISOString() }).execute();
      await db
        .insertInto('player_tokens')
        .values({ hash: hashOf(token), player_id: id })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    });
    // Of two requests that race with one token, both get the winner's player.
    return (await this.holderOf(token)) ?? id;
  }
}
