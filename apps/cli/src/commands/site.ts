import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { example } from '../options/common.ts';
import { counted } from '../output/counted.ts';

async function site(folder: string): Promise<void> {
  const { writeSite } = await import('../site/write-site.ts');
  // The build puts the site beside the program.
  const count = writeSite(fileURLToPath(new URL('site', import.meta.url)), folder);
  console.error(`Wrote ${counted(count, 'file')} to ${JSON.stringify(folder)}. Put that folder on any web server.`);
}

export function siteCommand(program: Command): void {
  program
    .command('site')
    .description('Write the game as a static site, which plays wholly in the browser.')
    .argument('<dir>', 'a folder, made if need be; an earlier site there is updated, and other files are left alone')
    .addHelpText('after', example('tenace site public/bridge'))
    .action(site);
}
