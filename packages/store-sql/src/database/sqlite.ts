import { closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Unavailable } from '@tenace/app/store';
import { causeOf } from '@tenace/node';
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
  type TransactionSettings,
} from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import type { Database } from './schema.ts';
import { type TroubleListener, unavailable } from './unavailable.ts';

const TROUBLES = [
  [/^SQLITE_FULL/, 'disk-full'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'database-damaged'],
  [/^SQLITE_(BUSY|IOERR|READONLY|CANTOPEN|NOMEM|PROTOCOL)/, 'database-away'],
] as const;
/** Another server that is starting may have only just made the file. */
const FIRST_WRITE = { looks: 20, ms: 100 } as const;
const WAL_ATTEMPTS = 20;
/** Any shorter, and a move on a busy server waits out a turn of the event loop at each of its queries. */
const LONGEST_RUN_MS = 30;

/** SQLite can roll back a change of schema, so a migration that is cut short leaves nothing half done. */
class AtomicMigrationsAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

class SharingDriver extends SqliteDriver {
  /** The queries of this turn of the event loop. */
  #run: { readonly began: number; readonly ended: Promise<void> } | null = null;

  /** SQLite answers on this thread, so a series of queries would otherwise keep the event loop from all else. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    if (this.#run && performance.now() - this.#run.began > LONGEST_RUN_MS) await this.#run.ended;
    this.#run ??= {
      began: performance.now(),
      ended: nextTurn().then(() => {
        this.#run = null;
      }),
    };
    return connection;
  }

  /** A transaction that read before it wrote would fail, not wait, if another process wrote in between. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === 'read only' ? 'begin' : 'begin immediate'),
    );
  }
}

function connect(file: string, onTrouble?: TroubleListener): SqliteDatabase {
  function guarded<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      const kind = TROUBLES.find(([pattern]) => pattern.test(code))?.[1];
      if (!kind) throw error;
      const trouble = unavailable(kind, causeOf(error));
      onTrouble?.(trouble);
      throw trouble;
    }
  }

  const connection = new Libsql(file);
  // FULL syncs each commit to the disk, so an acknowledged move survives a power cut too. macOS also needs fullfsync.
  guarded(() => connection.exec('PRAGMA busy_timeout = 5000; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;'));

  function prepare(sql: string): SqliteStatement {
    const statement = guarded(() => connection.prepare(sql)) as unknown as SqliteStatement;
    return {
      reader: statement.reader,
      all: (parameters) => guarded(() => statement.all(parameters)),
      run: (parameters) => guarded(() => statement.run(parameters)),
      iterate: (parameters) => statement.iterate(parameters),
    };
  }

  // Kysely prepares each query anew, which costs more than running it.
  const statements = new LRUCache<string, SqliteStatement>({ max: 200, memoMethod: prepare });
  return {
    prepare: (sql) => statements.memo(sql),
    close: () => connection.close(),
    get inTransaction(): boolean {
      return connection.inTransaction;
    },
  };
}

/** Writes nothing by itself. */
export function connectSqlite(file: string, onTrouble?: TroubleListener): Database {
  const config = { database: connect(file, onTrouble) };
  const dialect = new SqliteDialect(config);
  dialect.createAdapter = () => new AtomicMigrationsAdapter();
  dialect.createDriver = () => new SharingDriver(config);
  return new Kysely({ dialect });
}

export const sqliteFileIn = (folder: string): string => join(folder, 'tenace.sqlite');

/** Makes the data folder and its file if need be, and gives the file. */
export function writableFileIn(folder: string): string {
  const file = sqliteFileIn(folder);
  mkdirSync(folder, { recursive: true });
  // SQLite would open a read-only file without complaint, and fail at the first move.
  closeSync(openSync(file, 'a', 0o600));
  return file;
}

/** An empty file is what a failed copy or a full disk leaves, and must not pass for a new database. */
export async function refuseEmptyFile(file: string): Promise<void> {
  for (let look = 0; existsSync(file) && statSync(file).size === 0; look++) {
    if (look === FIRST_WRITE.looks) throw unavailable('database-damaged', 'the file is empty');
    await sleep(FIRST_WRITE.ms);
  }
}

/** Lets others read while a server writes. SQLite does not wait for this lock, so we do. */
export async function useWriteAheadLog(db: Database, attempts: number = WAL_ATTEMPTS): Promise<void> {
  try {
    await db.executeQuery(CompiledQuery.raw('PRAGMA journal_mode = WAL'));
  } catch (error) {
    if (!(error instanceof Unavailable) || attempts <= 1) throw error;
    await sleep(50);
    await useWriteAheadLog(db, attempts - 1);
  }
}
