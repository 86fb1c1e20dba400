import { FORMATS, type Format } from '@tenace/domain';
import { type Command, Option } from 'commander';
import { example, wholeNumber } from '../options/common.ts';

const MOST_DEALS = 100_000;

interface Options {
  readonly where?: string;
  readonly count: number;
  readonly seed?: number;
  readonly to: Format;
}

async function deal({ where = '', count, seed = Date.now(), to }: Options): Promise<void> {
  const { writeDeals } = await import('../deal/write-deals.ts');
  writeDeals(where, count, seed, to);
}

export function dealCommand(program: Command): void {
  program
    .command('deal')
    .description('Deal boards that fit a condition, each as likely as any other.')
    .option('--where <condition>', "in the packs' language, with north., east., south. or west. before each fact")
    .option('--count <number>', 'how many boards', wholeNumber(1, MOST_DEALS), 16)
    .option('--seed <number>', 'the same seed gives the same boards (default: new boards each time)', wholeNumber(0))
    .addOption(new Option('--to <format>', 'what to write').choices(FORMATS).default('pbn'))
    .addHelpText(
      'after',
      example('tenace deal --where "south.hcp 15-17, south.balanced, north.spades >= 4" --count 12 > stayman.pbn'),
    )
    .action(deal);
}
