import type { Command } from 'commander';
import envPaths from 'env-paths';

export interface DatabaseFlags {
  readonly data: string;
  readonly databaseUrl?: string;
}

export const withDatabaseOptions = (command: Command): Command =>
  command
    .option('--data <folder>', 'where games are kept', envPaths('tenace', { suffix: '' }).data)
    .option('--database-url <url>', 'a PostgreSQL database to keep them in instead');
