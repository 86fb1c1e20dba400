import { randomUUID } from 'node:crypto';
import type { StoredSystem, SystemSummary } from '@tenace/api';
import type { Database } from './schema.ts';

type Content = Pick<StoredSystem, 'name' | 'files'>;

const SUMMARY = ['id as system_id', 'name', 'version', 'updated_at'] as const;

/** The players' own bidding systems, as last saved. Each game keeps its own copy (packs.ts). */
export class SystemStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  systemsOf(player: string): Promise<SystemSummary[]> {
    return this.#db
      .selectFrom('systems')
      .select(SUMMARY)
      .where('player_id', '=', player)
      .orderBy('updated_at', 'desc')
      .execute();
  }

  async find(player: string, id: string): Promise<StoredSystem | null> {
    const row = await this.#db
      .selectFrom('systems')
      .select([...SUMMARY, 'files'])
      .where('id', '=', id)
      .where('player_id', '=', player)
      .executeTakeFirst();
    return row ? { ...row, files: JSON.parse(row.files) } : null;
  }

  async create(player: string, { name, files }: Content): Promise<StoredSystem> {
    const [id, updated_at] = [randomUUID(), new Date().toISOString()];
    await this.#db
      .insertInto('systems')
      .values({ id, player_id: player, name, version: 1, files: JSON.stringify(files), updated_at })
      .execute();
    return { system_id: id, name, version: 1, files, updated_at };
  }

  /** Null, with nothing written, when the system is no longer at `version`. */
  async replace(id: string, version: number, { name, files }: Content): Promise<StoredSystem | null> {
    const saved = { name, version: version + 1, updated_at: new Date().toISOString() };
    const { numUpdatedRows } = await this.#db
      .updateTable('systems')
      .set((row) => ({ ...saved, version: row('version', '+', 1), files: JSON.stringify(files) }))
      .where('id', '=', id)
      // PostgreSQL would fail on a number too large for the column.
      .where((row) => row(row.cast('version', 'bigint'), '=', version))
      .executeTakeFirstOrThrow();
    return numUpdatedRows === 0n ? null : { system_id: id, ...saved, files };
  }

  async delete(id: string): Promise<void> {
    await this.#db.deleteFrom('systems').where('id', '=', id).execute();
  }
}
