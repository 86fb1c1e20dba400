import { accessSync } from 'node:fs';
import { Unavailable } from '@tenace/app/store';
import { InputError } from '@tenace/domain';
import { causeOf } from '@tenace/node';
import type { Log } from '@tenace/table';
import { appliedMigrations, migrate } from './migrate.ts';
import { checkPostgres, connectPostgres } from './postgres.ts';
import type { Database } from './schema.ts';
import { connectSqlite, refuseEmptyFile, sqliteFileIn, useWriteAheadLog, writableFileIn } from './sqlite.ts';
import type { TroubleListener } from './unavailable.ts';

export interface DatabaseOptions {
  readonly dataFolder: string;
  /** A PostgreSQL database, to use in place of the data folder. */
  readonly databaseUrl?: string | undefined;
  /** Told when the database fails. */
  readonly log?: Log | undefined;
  readonly onTrouble?: TroubleListener | undefined;
}

const BETWEEN_COMPLAINTS_MS = 10_000;

function complainTo({ log, onTrouble }: DatabaseOptions): TroubleListener {
  let last = Number.NEGATIVE_INFINITY;
  return (trouble) => {
    const { code, reason } = trouble;
    onTrouble?.(trouble);
    if (performance.now() - last < BETWEEN_COMPLAINTS_MS) return;
    last = performance.now();
    log?.error({ code, cause: reason }, 'The database is failing, so moves are refused');
  };
}

/** The failure as a sentence for the host. */
export function databaseError({ dataFolder, databaseUrl }: DatabaseOptions, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const cause = error instanceof Unavailable ? error.reason : causeOf(error);
  if (error instanceof Unavailable && error.code === 'database-damaged' && databaseUrl === undefined) {
    const advice = 'Move it aside, and bring back a backup with "tenace restore", or start again with no games';
    return new InputError(`The database ${sqliteFileIn(dataFolder)} is damaged: ${cause}. ${advice}.`);
  }
  return new InputError(
    databaseUrl === undefined
      ? `Cannot keep games in ${dataFolder}: ${cause}. Choose another folder with --data.`
      : `Cannot use the PostgreSQL database: ${cause}.`,
  );
}

/** Connects, and runs `prepare` unless the database is from a newer release. Queries have no time limit. */
async function connect(
  options: DatabaseOptions,
  fileIn: (folder: string) => string | Promise<string>,
  prepare: (db: Database) => Promise<void>,
): Promise<Database> {
  const { dataFolder, databaseUrl } = options;
  let db: Database | undefined;
  let isOpen = false;
  try {
    if (databaseUrl === undefined) {
      const complain = complainTo(options);
      // A failure to open is told in one sentence, and not in the log as well.
      db = connectSqlite(await fileIn(dataFolder), (trouble) => isOpen && complain(trouble));
    } else {
      db = connectPostgres(databaseUrl, { patient: true });
      await checkPostgres(db);
    }
    await appliedMigrations(db);
    await prepare(db);
    isOpen = true;
    return db;
  } catch (error) {
    await db?.destroy();
    throw databaseError(options, error);
  }
}

async function fileToWriteIn(folder: string): Promise<string> {
  await refuseEmptyFile(sqliteFileIn(folder));
  return writableFileIn(folder);
}

/** For long work. Makes the database's tables, or brings them up to date. */
export const openPatiently = (options: DatabaseOptions): Promise<Database> =>
  connect(options, fileToWriteIn, async (db) => {
    if (options.databaseUrl === undefined) await useWriteAheadLog(db);
    await migrate(db);
  });

/** Makes the database's tables, or brings them up to date. A query that it cannot serve soon throws `Unavailable`. */
export async function openDatabase(options: DatabaseOptions): Promise<Database> {
  const db = await openPatiently(options);
  if (options.databaseUrl === undefined) return db;
  await db.destroy();
  return connectPostgres(options.databaseUrl, { onTrouble: complainTo(options) });
}

function existingFileIn(folder: string): string {
  try {
    accessSync(sqliteFileIn(folder));
    return sqliteFileIn(folder);
  } catch (error) {
    throw new InputError(`No games were found in ${folder}: ${causeOf(error)}. Name their folder with --data.`);
  }
}

/** Makes and changes nothing, so an older release may still be serving from the database. */
export const openAsItIs = (options: DatabaseOptions): Promise<Database> =>
  connect(options, existingFileIn, async () => {});
