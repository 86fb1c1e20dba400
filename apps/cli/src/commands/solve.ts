import type { Command } from 'commander';
import { example, wholeNumber } from '../options/common.ts';
import type { SolveOptions } from '../solve/solve-file.ts';

async function solve(file: string, options: SolveOptions): Promise<void> {
  const { solveFile } = await import('../solve/solve-file.ts');
  if (!(await solveFile(file, options))) process.exitCode = 1;
}

export function solveCommand(program: Command): void {
  program
    .command('solve')
    .description('Find the double-dummy table and par of each board, or the value of each card in a position.')
    .argument('<file>', 'PBN, LIN, handviewer links, or JSON Lines with a "deal" on each line; - for standard input')
    .option('--json', 'print one JSON object for each board')
    .option('--threads <number>', 'how many boards to solve at once (default: one for each core)', wholeNumber(1, 256))
    .addHelpText(
      'after',
      example(
        'tenace solve boards.jsonl --json',
        `echo '{"deal": "N:AK4.KQ8.A973.K62 QJT9.T97.K2.QJ93 762.AJ54.Q84.A75 853.632.JT65.T84"}' | tenace solve -`,
      ),
    )
    .action(solve);
}
