// The processor time of dealing to order, once the code is loaded, beside that of plain rejection.
// With --conventions: that of each convention in SAYC.
import { parseArgs } from 'node:util';
import { cryptographicRandom } from '@tenace/app/random';
import { boardsToOrder, conventionsIn, type Order } from '@tenace/authoring/dealing';
import { loadSystem } from '@tenace/bidding';
import { FOUR, InputError, seededRandom } from '@tenace/domain';
import { Dealer } from '../packages/authoring/src/dealing/dealer.ts';
import { handTests } from '../packages/authoring/src/dealing/hand-tests.ts';
import { readOrder } from '../packages/authoring/src/dealing/order.ts';
import { Stock } from '../packages/authoring/src/dealing/stock.ts';

const { values: options } = parseArgs({
  options: { seed: { type: 'string' }, conventions: { type: 'boolean' }, only: { type: 'string', default: '' } },
});

const system = loadSystem('sayc');
const NOTRUMP = 'south.hcp 15-17, south.balanced';

type Case = readonly [name: string, count: number, order: Order];

const RARE: Readonly<Record<string, string>> = {
  'shape on two hands': 'south.spades = 7, south.hearts = 4, west.diamonds = 7, west.clubs = 4, west.hearts = 1',
  'shape on four hands': 'north.spades 7+, east.hearts 7+, south.diamonds 7+, west.clubs 7+',
  'four flat hands, ten points each':
    'north.shortest = 3, east.shortest = 3, south.shortest = 3, west.shortest = 3, north.hcp 10, east.hcp 10, south.hcp 10',
  'points and shape on two hands': 'south.hcp 22-24, south.balanced, north.hcp 10+, north.spades 6+, north.hearts 5+',
  'points and shape on four hands':
    'south.hcp 15-17, south.balanced, west.hcp 8-11, west.hearts 6+, north.hcp 8-9, north.spades 5+, north.clubs 5+, east.diamonds 6+',
  "a side's points and fit": 'north.hcp + south.hcp >= 35, north.spades + south.spades >= 11',
  'named cards in four hands':
    'north.spades.ace, north.hearts.king, north.clubs.queen, east.spades.king, east.diamonds.ace, east.hearts.queen, ' +
    'south.hearts.ace, south.clubs.king, west.clubs.ace, west.diamonds.king',
  'aces and kings in one hand': 'south.aces = 4, south.kings = 4',
  'aces, kings and losers of a side':
    'north.aces + south.aces = 4, north.kings + south.kings = 4, north.losers + south.losers <= 5',
  'losers of a side': 'north.losers + south.losers <= 4',
  'playing tricks in one hand': 'south.tricks = 13',
  'either of two rare hands': 'north.hcp 31+ and north.balanced or south.spades 10+ and south.hcp 17+',
};

const CASES: readonly Case[] = [
  ['ordinary: any deal', 1000, { where: '' }],
  ['ordinary: 1NT opposite spades', 1000, { where: `${NOTRUMP}, north.spades >= 4` }],
  [
    'ordinary: four hands',
    1000,
    { where: 'south.hcp 12-14, south.spades 5+, west.hearts 5+, west.hcp 8+, north.spades 3+, east.hcp <= 9' },
  ],
  ...Object.entries(RARE).map(([name, where]): Case => [`rare: ${name}`, 10, { where }]),
  ['Stayman by North', 16, { where: '', convention: { system, id: 'stayman', by: 'N' } }],
  ['Stayman by North, opposite 1NT', 16, { where: NOTRUMP, convention: { system, id: 'stayman', by: 'N' } }],
  ['4S by South', 16, { where: '', makes: { contract: '4S', by: 'S' } }],
  ['3NT by South, with 1NT', 16, { where: NOTRUMP, makes: { contract: '3NT', by: 'S' } }],
  ['refused: five aces', 1, { where: 'north.aces = 3, east.aces = 2' }],
  ['refused: after a search', 1, { where: 'north.aces > south.aces, south.aces > north.aces' }],
  [
    'refused: Stayman with no points',
    1,
    { where: 'north.hcp + south.hcp <= 12', convention: { system, id: 'stayman', by: 'NS' } },
  ],
  ['refused: 7NT with no points', 1, { where: 'north.hcp + south.hcp <= 20', makes: { contract: '7NT', by: 'NS' } }],
];

const CONVENTIONS = conventionsIn(system).map(
  ({ id }): Case => [id, 4, { where: '', convention: { system, id, by: 'NS' } }],
);

const random = options.seed ? seededRandom(Number(options.seed)) : cryptographicRandom;

function secondsOf(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system: kernel } = process.cpuUsage(start);
  return (user + kernel) / 1e6;
}

/** Estimated from a hundred deals that fit. */
function oneDealIn(where: string): number {
  const dealer = new Dealer(readOrder(where));
  let tries = 0;
  for (let found = 0; found < 100; tries++) found += Number(dealer.tryOnce(random));
  return tries / 100 / dealer.share;
}

const PLAIN_TRIES = 300_000;

/** The seconds that it takes to deal the whole pack and test it, with the dealer's own shuffle and tests. */
function plainTry(where: string): number {
  const tests = handTests(readOrder(where), FOUR);
  const [stock, holdings] = [new Stock(), new Uint16Array(16)];
  stock.fill(new Uint16Array(4), true);
  const seconds = secondsOf(() => {
    for (let tries = 0; tries < PLAIN_TRIES; tries++) {
      stock.gather();
      for (const seat of FOUR) stock.deal(holdings, seat, random);
      tests.every((test) => test(holdings));
    }
  });
  return seconds / PLAIN_TRIES;
}

const rounded = (value: number): string => Number(value.toPrecision(2)).toLocaleString('en');

for (const [name, count, order] of options.conventions ? CONVENTIONS : CASES) {
  if (!name.includes(options.only)) continue;
  let outcome = `${count} boards`;
  const seconds = secondsOf(() => {
    const boards = boardsToOrder(order, random);
    try {
      for (let dealt = 0; dealt < count; dealt++) boards.next();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcome = error.message;
    }
  });
  if (/^(rare|ordinary)/.test(name)) {
    const rarity = oneDealIn(order.where);
    const plain = count * rarity * plainTry(order.where);
    outcome += `, one deal in ${rounded(rarity)}; ${rounded(seconds / plain)} × plain rejection's ${rounded(plain)} s`;
  }
  console.log(`${name.padEnd(42)} ${seconds.toFixed(2).padStart(6)} s  ${outcome}`);
}
