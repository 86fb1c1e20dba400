import { BUILT_IN_SYSTEMS } from '@tenace/domain';
import { type Command, Option } from 'commander';
import { example } from '../options/common.ts';
import type { Listing } from '../problems/list-problems.ts';

export function problemsCommand(program: Command): void {
  program
    .command('problems')
    .description('List the rated problems, with their answers.')
    .option('--skill <skill>', 'only those in one skill: bidding, lead, declarer or defence')
    .option('--theme <id>', 'only those on one theme, such as finesse')
    .addOption(new Option('--system <id>', 'only those that hold in one system').choices(BUILT_IN_SYSTEMS))
    .option('--json', 'print each as a robot request, with its acceptable answers, skill, theme and rating')
    .addHelpText('after', example('tenace problems --skill lead', 'tenace problems --json > problems.jsonl'))
    .action(async (listing: Listing) => (await import('../problems/list-problems.ts')).printProblems(listing));
}
