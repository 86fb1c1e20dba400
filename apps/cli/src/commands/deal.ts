import type { Order, Who } from '@tenace/authoring/dealing';
import {
  type Bid,
  FORMATS,
  type Format,
  InputError,
  isBid,
  parseCall,
  parseSeat,
  quoted,
  SEAT_NAMES,
  SEATS,
  SIDE_NAMES,
  SIDES,
} from '@tenace/domain';
import { type Command, Option } from 'commander';
import { example, wholeNumber } from '../options/common.ts';

const MOST_DEALS = 100_000;

interface Options {
  readonly where?: string;
  readonly convention?: string;
  readonly for?: string;
  readonly system?: string;
  readonly makes?: string;
  readonly declarer?: string;
  readonly dealer?: string;
  readonly count: number;
  readonly seed?: number;
  readonly to: Format;
}

/** Each of these says more about the option that follows it. */
const NEEDS = [
  ['for', 'convention'],
  ['system', 'convention'],
  ['declarer', 'makes'],
] as const;

function parseWho(text: string = 'NS'): Who {
  const names = { ...SEAT_NAMES, ...SIDE_NAMES };
  const plain = (name: string): string => name.toUpperCase().replace(/[\s/–-]/g, '');
  const who = [...SEATS, ...SIDES].find((each) => [each, plain(names[each])].includes(plain(text)));
  if (!who) throw new InputError(`${quoted(text)} is not a seat or a side: use N, E, S, W, NS or EW.`);
  return who;
}

function parseBid(text: string): Bid {
  const call = /^\s*[1-7](nt?|[cdhs♣♦♥♠])\s*$/i.test(text) ? parseCall(text) : '';
  if (!isBid(call)) throw new InputError(`${quoted(text)} is not a contract to make: use one from 1C to 7NT.`);
  return call;
}

async function conventionOf({ convention, system = 'sayc', for: who }: Options): Promise<Order['convention']> {
  if (convention === undefined) return undefined;
  const by = parseWho(who);
  const [{ loadSystem }, { readPack }] = await Promise.all([import('@tenace/bidding'), import('@tenace/node')]);
  return { system: loadSystem(readPack(system)), id: convention, by };
}

async function deal(options: Options): Promise<void> {
  const { where = '', dealer, makes, declarer, count, seed, to } = options;
  for (const [option, needed] of NEEDS)
    if (options[option] !== undefined && options[needed] === undefined)
      throw new InputError(`--${option} goes with --${needed}.`);
  const order = {
    where,
    dealer: dealer === undefined ? undefined : parseSeat(dealer),
    makes: makes === undefined ? undefined : { contract: parseBid(makes), by: parseWho(declarer) },
    convention: await conventionOf(options),
  };
  const { writeDeals } = await import('../deal/write-deals.ts');
  writeDeals(order, count, seed, to);
}

export function dealCommand(program: Command): void {
  program
    .command('deal')
    .description('Deal boards to order. Each deal that fits is as likely as any other.')
    .option('--where <condition>', "in the packs' language, with north., east., south. or west. before each fact")
    .option('--convention <id>', 'a convention that must come up, such as stayman')
    .option('--for <who>', 'who starts the convention: N, E, S, W, NS or EW (default: NS)')
    .option('--system <pack>', 'what all four bid: sayc, two-over-one, acol, a file or a folder (default: sayc)')
    .option('--makes <contract>', 'a contract that must make double dummy, such as 4S')
    .option('--declarer <who>', 'who can make it: N, E, S, W, NS or EW (default: NS)')
    .option('--dealer <seat>', "the dealer of every board (default: by the board's number)")
    .option('--count <number>', 'how many boards', wholeNumber(1, MOST_DEALS), 16)
    .option('--seed <number>', 'the same seed gives the same boards (default: new boards each time)', wholeNumber(0))
    .addOption(new Option('--to <format>', 'what to write').choices(FORMATS).default('pbn'))
    .addHelpText(
      'after',
      example(
        'tenace deal --where "south.hcp 15-17, south.balanced, north.spades >= 4" --count 12 > notrump.pbn',
        'tenace deal --convention stayman --for N --makes 4S --declarer S > stayman.pbn',
      ),
    )
    .action(deal);
}
