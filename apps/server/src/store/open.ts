import type { Database } from './schema.ts';
import { openSqlite } from './sqlite.ts';

export interface DatabaseOptions {
  readonly dataFolder: string;
  /** A PostgreSQL database, to use in place of the data folder. */
  readonly databaseUrl?: string | undefined;
}

export const openDatabase = ({ dataFolder }: DatabaseOptions): Promise<Database> => openSqlite(dataFolder);
