import type { Command } from 'commander';
import { example } from '../options/common.ts';
import { withDatabaseOptions } from '../options/database.ts';
import { withPublicUrl } from '../options/hosting.ts';
import type { LinkFlags, ListFlags } from '../players/players.ts';

const LIST_EXAMPLE = 'tenace players list smith';
const LINK_EXAMPLE = 'tenace players link "Mary Smith" --public-url https://bridge.example.org';

export function playersCommand(program: Command): void {
  const players = program
    .command('players')
    .description('List the players, or make one a new private link. The server may be running.')
    .addHelpText('after', example(LIST_EXAMPLE, LINK_EXAMPLE));
  withDatabaseOptions(players.command('list', { isDefault: true }))
    .description('List the players, last played first.')
    .argument('[name]', 'part of a name, or the start of an id')
    .option('--json', 'print {id, name, games, systems, last_played} for each')
    .addHelpText('after', example(LIST_EXAMPLE))
    .action(async (name: string | undefined, flags: ListFlags) =>
      (await import('../players/players.ts')).list(name, flags),
    );
  withPublicUrl(withDatabaseOptions(players.command('link')))
    .description("Print a new private link for a player, and cancel that player's earlier ones.")
    .argument('<player>', 'an id from the list, or a whole name')
    .addHelpText('after', example(LINK_EXAMPLE))
    .action(async (player: string, flags: LinkFlags) => (await import('../players/players.ts')).link(player, flags));
}
