import type { Database } from './schema.ts';

/** The parts of reviews. Each is saved once: the first stands. */
export class ReviewStore<Part> {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async save(game_id: string, id: string, part: Part): Promise<void> {
    await this.#db
      .insertInto('review_parts')
      .values({ id, game_id, content: JSON.stringify(part) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Those that have been saved, by id. `ids` is never empty. */
  async find(ids: readonly string[]): Promise<Map<string, Part>> {
    const rows = await this.#db.selectFrom('review_parts').select(['id', 'content']).where('id', 'in', ids).execute();
    return new Map(rows.map(({ id, content }) => [id, JSON.parse(content)]));
  }
}
