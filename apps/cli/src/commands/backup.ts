import type { Counts } from '@tenace/server';
import type { Command } from 'commander';
import { example } from '../options/common.ts';
import { type DatabaseFlags, withDatabaseOptions } from '../options/database.ts';
import { counted } from '../output/counted.ts';

const summary = ({ players = 0, games = 0, systems = 0 }: Counts): string =>
  `${counted(players, 'player')}, ${counted(games, 'game')} and ${counted(systems, 'bidding system')}`;

const placeOf = ({ data, databaseUrl }: DatabaseFlags): string => (databaseUrl === undefined ? data : 'PostgreSQL');

async function backUpTo(file: string, flags: DatabaseFlags): Promise<void> {
  const { backUp } = await import('@tenace/server');
  const { writeNewFile } = await import('../backup/backup-file.ts');
  const counts = await writeNewFile(file, (write) =>
    backUp({ dataFolder: flags.data, databaseUrl: flags.databaseUrl }, write),
  );
  console.error(`Backed up ${summary(counts)} from ${placeOf(flags)}.`);
}

async function restoreFrom(file: string, flags: DatabaseFlags): Promise<void> {
  const { restore } = await import('@tenace/server');
  const { linesOfFile } = await import('../backup/backup-file.ts');
  const counts = await restore({ dataFolder: flags.data, databaseUrl: flags.databaseUrl }, linesOfFile(file));
  console.error(`Restored ${summary(counts)} to ${placeOf(flags)}.`);
}

export function backupCommands(program: Command): void {
  withDatabaseOptions(program.command('backup'))
    .description('Copy all players and games to a file, even while people play.')
    .argument('<file>', 'a new file; - for standard output')
    .addHelpText('after', example('tenace backup monday.jsonl', 'tenace backup - | gzip > monday.jsonl.gz'))
    .action(backUpTo);
  withDatabaseOptions(program.command('restore'))
    .description('Add all of a backup to a database, or none of it. Nothing is overwritten.')
    .argument('<file>', 'what "tenace backup" wrote; - for standard input')
    .addHelpText(
      'after',
      example(
        'tenace restore monday.jsonl --data restored',
        'tenace restore monday.jsonl --database-url postgres://tenace@db.example/tenace',
      ),
    )
    .action(restoreFrom);
}
