import { type Command, Option } from 'commander';
import envPaths from 'env-paths';

export interface DatabaseFlags {
  readonly data: string;
  readonly databaseUrl?: string;
}

/** The variable keeps a password out of `ps`. No parser checks the value, because commander would repeat a bad one. */
export const withDatabaseUrl = (command: Command, description: string, rival: string = 'data'): Command =>
  command
    .addOption(new Option('--database-url <url>', description).env('TENACE_DATABASE_URL'))
    .hook('preAction', () => {
      if (command.getOptionValueSource('databaseUrl') !== 'env') return;
      // What is typed beats what is inherited: `rival` is the option that asks for no database.
      if (command.getOptionValue('databaseUrl') === '' || command.getOptionValueSource(rival) === 'cli')
        command.setOptionValue('databaseUrl', undefined);
    });

export const withDatabaseOptions = (command: Command): Command =>
  withDatabaseUrl(
    command.option('--data <folder>', 'where games are kept', envPaths('tenace', { suffix: '' }).data),
    'a PostgreSQL database to keep them in instead',
  );
