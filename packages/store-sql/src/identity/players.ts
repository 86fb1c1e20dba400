import { randomUUID } from 'node:crypto';
import type { Holdings } from '@tenace/api';
import { type Precompiled, precompiled } from '../database/precompiled.ts';
import type { Database, Schema } from '../database/schema.ts';
import { dropSharedAttempts } from '../stores/attempts.ts';
import { hashOf } from './tokens.ts';

export interface PlayerRow extends Holdings {
  readonly id: string;
  readonly last_played: string | null;
}

type OwnedTable = {
  [Table in keyof Schema]: Schema[Table] extends { player_id: string } ? Table : never;
}[keyof Schema];

/** Every table that names a player. The type checker asks for a new one here, so that joining players loses nothing. */
const OWNED: Readonly<Record<OwnedTable, true>> = {
  player_tokens: true,
  player_links: true,
  games: true,
  attempts: true,
  drafts: true,
  systems: true,
  shared_lessons: true,
  classes: true,
  class_pupils: true,
  daily_entries: true,
};

/** The players, and which device holds which. Only the tokens' hashes are stored. */
export class PlayerStore {
  readonly #db: Database;
  readonly #holder: Precompiled<{ hash: string }, { player_id: string }>;

  constructor(db: Database) {
    this.#db = db;
    this.#holder = precompiled(({ hash }) =>
      db.selectFrom('player_tokens').select('player_id').where('hash', '=', hash),
    );
  }

  async holderOf(token: string): Promise<string | null> {
    return (await this.#holder(this.#db, { hash: hashOf(token) })).rows[0]?.player_id ?? null;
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

  /** From now on the device's token is this player's. */
  async admit(token: string, player: string): Promise<void> {
    await this.#db
      .insertInto('player_tokens')
      .values({ hash: hashOf(token), player_id: player })
      .onConflict((conflict) => conflict.column('hash').doUpdateSet({ player_id: player }))
      .execute();
  }

  /** Makes two players one: all that was `from`'s, devices and links too, becomes `into`'s. */
  async join(from: string, into: string): Promise<void> {
    await this.#db.transaction().execute(async (db) => {
      await db
        .updateTable('players')
        .set(({ fn, selectFrom }) => ({
          name: fn.coalesce('name', selectFrom('players as other').select('other.name').where('other.id', '=', from)),
        }))
        .where('id', '=', into)
        .execute();
      await dropSharedAttempts(db, from, into);
      for (const table of Object.keys(OWNED) as OwnedTable[]) {
        await db.updateTable(table).set({ player_id: into }).where('player_id', '=', from).execute();
      }
      await db.deleteFrom('players').where('id', '=', from).execute();
    });
  }

  async rename(player: string, name: string | null): Promise<void> {
    await this.#db.updateTable('players').set({ name }).where('id', '=', player).execute();
  }

  async holdingsOf(player: string): Promise<Holdings> {
    const [{ name = null, games = 0, systems = 0 } = {}] = await this.list(player);
    const drafts = await this.#db.selectFrom('drafts').select('id').where('player_id', '=', player).execute();
    const classes = await this.#db.selectFrom('classes').select('id').where('player_id', '=', player).execute();
    const { answers } = await this.#db
      .selectFrom('attempts')
      .select(({ fn }) => fn.countAll().as('answers'))
      .where('player_id', '=', player)
      .executeTakeFirstOrThrow();
    return {
      name,
      games,
      systems,
      ...(drafts.length > 0 && { drafts: drafts.length }),
      ...(classes.length > 0 && { classes: classes.length }),
      ...(Number(answers) > 0 && { answers: Number(answers) }),
    };
  }

  /** Every player, or just the one. */
  async list(only?: string): Promise<PlayerRow[]> {
    const rows = await this.#db
      .selectFrom('players')
      .select(({ selectFrom, fn }) => {
        const games = selectFrom('games').whereRef('player_id', '=', 'players.id');
        const systems = selectFrom('systems').whereRef('player_id', '=', 'players.id');
        return [
          'id',
          'name',
          // The games of the latest problems are not shown to the player as games.
          games.where('summary', 'not like', '%"problem":{%').select(fn.countAll().as('count')).as('games'),
          systems.select(fn.countAll().as('count')).as('systems'),
          games.select((game) => game.fn.max('updated_at').as('last')).as('last_played'),
        ];
      })
      .$if(only !== undefined, (query) => query.where('id', '=', only ?? ''))
      .execute();
    return rows.map((row) => ({ ...row, games: Number(row.games), systems: Number(row.systems) }));
  }
}
