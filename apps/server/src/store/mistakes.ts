import type { Mistake, MistakeList } from '@tenace/api';
import type { Database } from './schema.ts';

const MOST_LISTED = 100;

/** The errors that reviews have found, until the player takes them off the list. */
export class MistakeStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async add(mistake: Mistake): Promise<void> {
    const { mistake_id: id, game_id } = mistake;
    await this.#db
      .insertInto('mistakes')
      .values({ id, game_id, content: JSON.stringify(mistake), created_at: new Date().toISOString() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  async listOf(player: string): Promise<MistakeList> {
    const own = this.#db
      .selectFrom('mistakes')
      .innerJoin('games', 'games.id', 'mistakes.game_id')
      .where('games.player_id', '=', player);
    const rows = await own
      .select('mistakes.content')
      .orderBy('mistakes.created_at', 'desc')
      .orderBy('mistakes.id')
      .limit(MOST_LISTED)
      .execute();
    const { total } = await own.select(({ fn }) => fn.countAll().as('total')).executeTakeFirstOrThrow();
    return { mistakes: rows.map(({ content }) => JSON.parse(content)), total: Number(total) };
  }

  /** Whether the player had it. */
  async remove(player: string, id: string): Promise<boolean> {
    const { numDeletedRows } = await this.#db
      .deleteFrom('mistakes')
      .where('id', '=', id)
      .where('game_id', 'in', this.#db.selectFrom('games').select('id').where('player_id', '=', player))
      .executeTakeFirstOrThrow();
    return numDeletedRows > 0;
  }
}
