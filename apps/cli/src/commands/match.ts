import { SCORINGS, STRATEGY_NAMES } from '@tenace/domain';
import { type Command, Option } from 'commander';
import type { MatchOptions } from '../match/run-match.ts';
import { example, wholeNumber } from '../options/common.ts';
import { samplesOption, thinkOption } from '../options/robots.ts';

async function match(file: string | undefined, options: MatchOptions): Promise<void> {
  const { runMatch } = await import('../match/run-match.ts');
  await runMatch(file, options);
}

export function matchCommand(program: Command): void {
  program
    .command('match')
    .description(
      'Play a duplicate match: bidding between two systems, or card play between two strategies or commands.',
    )
    .argument('[file]', 'JSON Lines of deals, with or without tables; - for standard input (default: seeded deals)')
    .option(
      '--a <entrant>',
      `a system (a built-in name, a file or a folder), a line-protocol command, or a strategy (${STRATEGY_NAMES.join(', ')})`,
      'sayc',
    )
    .option('--b <entrant>', 'its opponent', 'sayc')
    .option('--partner <entrant>', 'a system or a command that bids opposite A, as a stranger would')
    .option('--skip <number>', 'leave out the first deals', wholeNumber(0), 0)
    .option('--boards <number>', 'how many to play (default: the whole file, or 200)', wholeNumber(1, 100_000))
    .option('--seed <number>', 'chooses the deals when there is no file', wholeNumber(0), 1)
    .option('--timeout <ms>', 'how long a command may take over a call or a card', wholeNumber(1, 3_600_000), 30_000)
    .option('--top <number>', 'how many rules to list for each side', wholeNumber(0), 10)
    .option('--play', 'two commands play the cards, in place of bidding')
    .addOption(thinkOption())
    .addOption(samplesOption())
    .option(
      '--threads <number>',
      'how many boards the strategies play at once (default: one a core)',
      wholeNumber(1, 256),
    )
    .addOption(new Option('--scoring <name>', 'what the strategies play for (default: imps)').choices(SCORINGS))
    .option('--log <file>', "write each board's auctions, rules or cards, and swing as a line of JSON")
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      example(
        'tenace match --a my-system.yaml --b sayc --boards 500',
        'tenace match --a expert --b baseline --boards 200 --think 100',
        'tenace match --play --a "tenace robot" --b "python3 player.py" --think 100',
        'tenace match deals.jsonl --b "python3 bidder.py" --skip 4000 --log swings.jsonl',
      ),
    )
    .action(match);
}
