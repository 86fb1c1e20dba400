import type { Sampling } from '@tenace/authoring';
import type { Command } from 'commander';
import { example, wholeNumber } from '../options/common.ts';
import { withSituation } from '../options/situation.ts';
import type { EvalOptions } from '../rules/evaluate.ts';

const PACK = 'a built-in name (poker, sayc, two-over-one, acol), a file or a folder';

export function rulesCommand(program: Command): void {
  const rules = program
    .command('rules')
    .description('Check a rule pack, or try it on hands.')
    .addHelpText('after', example('tenace rules check my-system.yaml'));
  rules
    .command('check')
    .description('Validate a pack, and report rules that tie or never apply.')
    .argument('<pack>', PACK)
    .option('--deals <number>', 'how many deals a bidding system bids against itself', wholeNumber(1, 100_000), 500)
    .option('--seed <number>', 'chooses those deals', wholeNumber(0), 1)
    .addHelpText('after', example('tenace rules check my-system.yaml --deals 2000'))
    .action(async (pack: string, options: Sampling) => (await import('../rules/check.ts')).check(pack, options));
  withSituation(rules.command('eval'))
    .description('Say which rules apply to each hand on standard input, one hand a line.')
    .argument('<pack>', PACK)
    .option('--json', 'print {matched, applied} for each hand')
    .option('--trace', 'say of each rule why it applied or did not')
    .addHelpText(
      'after',
      example(
        'echo "SA SK SQ SJ ST" | tenace rules eval poker --trace',
        'echo KQ42.A8.K983.872 | tenace rules eval sayc --auction "1NT Pass"',
      ),
    )
    .action(async (pack: string, options: EvalOptions) =>
      (await import('../rules/evaluate.ts')).evaluate(pack, options),
    );
}
