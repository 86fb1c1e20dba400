import { FORMATS, type Format } from '@tenace/domain';
import { type Command, Option } from 'commander';
import { example } from '../options/common.ts';

async function convert(file: string, { to }: { readonly to: Format }): Promise<void> {
  const { convertFile } = await import('../convert/convert-file.ts');
  if (!(await convertFile(file, to))) process.exitCode = 1;
}

export function convertCommand(program: Command): void {
  program
    .command('convert')
    .description('Write the boards of a file in another format.')
    .argument('<file>', "PBN, LIN, RBN, links, diagrams, records or a dealing machine's file; - for standard input")
    .addOption(new Option('--to <format>', 'what to write').choices(FORMATS).makeOptionMandatory())
    .addHelpText('after', example('tenace convert match.lin --to pbn > match.pbn'))
    .action(convert);
}
