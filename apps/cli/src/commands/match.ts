import type { Command } from 'commander';
import type { MatchOptions } from '../match/run-match.ts';
import { example, wholeNumber } from '../options.ts';

async function match(file: string | undefined, options: MatchOptions): Promise<void> {
  const { runMatch } = await import('../match/run-match.ts');
  await runMatch(file, options);
}

export function matchCommand(program: Command): void {
  program
    .command('match')
    .description('Play a duplicate bidding match, scored double dummy, and find the costliest rules.')
    .argument('[file]', 'JSON Lines of deals, with or without tables; - for standard input (default: seeded deals)')
    .option('--a <bidder>', 'a system (a built-in name, a file or a folder), or a line-protocol command', 'sayc')
    .option('--b <bidder>', 'its opponent', 'sayc')
    .option('--skip <number>', 'leave out the first deals', wholeNumber(0), 0)
    .option('--boards <number>', 'how many to play (default: the whole file, or 200)', wholeNumber(1, 100_000))
    .option('--seed <number>', 'chooses the deals when there is no file', wholeNumber(0), 1)
    .option('--timeout <ms>', 'how long a command may take over a call', wholeNumber(1, 3_600_000), 30_000)
    .option('--top <number>', 'how many rules to list for each side', wholeNumber(0), 10)
    .option('--log <file>', "write each board's auctions, rules and swing as a line of JSON")
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      example(
        'tenace match --a my-system.yaml --b sayc --boards 500',
        'tenace match deals.jsonl --b "python3 bidder.py" --skip 4000 --log swings.jsonl',
      ),
    )
    .action(match);
}
