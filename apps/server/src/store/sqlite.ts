import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '@tenace/domain';
import { causeOf } from '@tenace/runtime';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { migrate } from './migrate.ts';
import type { Database } from './schema.ts';

const FILE_NAME = 'tenace.sqlite';

/** SQLite can roll back a change of schema, so a migration that is cut short leaves nothing half done. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class Dialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return new AtomicMigrationsAdapter();
  }
}

function connect(file: string): SqliteDatabase {
  const connection = new Libsql(file);
  // FULL syncs each commit to the disk, so an acknowledged move survives a power cut too.
  connection.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;');
  // Kysely prepares each query anew, which costs more than running it.
  const statements = new LRUCache<string, SqliteStatement>({
    max: 200,
    memoMethod: (sql) => connection.prepare(sql) as unknown as SqliteStatement,
  });
  return {
    prepare: (sql) => statements.memo(sql),
    close: () => connection.close(),
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
  };
}

/** Opens the database in the data folder, making both if need be. */
export async function openSqlite(folder: string): Promise<Database> {
  const file = join(folder, FILE_NAME);
  try {
    mkdirSync(folder, { recursive: true });
    // SQLite would open a read-only file without complaint, and fail at the first move.
    closeSync(openSync(file, 'a', 0o600));
    const db: Database = new Kysely({ dialect: new Dialect({ database: connect(file) }) });
    await migrate(db);
    return db;
  } catch (error) {
    throw new InputError(`Cannot keep games in ${folder}: ${causeOf(error)}. Choose another folder with --data.`);
  }
}
