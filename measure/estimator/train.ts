// Trains the trick estimator on the stored deals, writes its weights, and gives its error on deals that it never saw.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { STRAINS, type Strain, seededRandom, shuffled } from '@tenace/domain';
import { trumpsIndex } from '@tenace/solver';
import { expectedTricks, type Network, networkOf, WEIGHT_PARTS } from '../../packages/robots/src/estimator/network.ts';
import { type SolvedDeal, solvedDeals, wildnessOf } from './deals.ts';
import { Learner } from './learner.ts';

const { values: options } = parseArgs({ options: { passes: { type: 'string', default: '16' } } });

const WEIGHTS_FILE = new URL('../../packages/robots/src/estimator/weights.json', import.meta.url);
/** One deal in so many is kept for measuring. */
const HELD_OUT = 12;
const BATCH = 128;
const RATE = 0.004;
/** About one random deal in ten is wilder than this. */
const WILD = 44;

interface Result {
  readonly holdings: readonly number[];
  readonly declarer: number;
  readonly trumps: number;
  readonly tricks: number;
}

const resultsOf = (deals: readonly SolvedDeal[]): Result[] =>
  deals.flatMap(({ holdings, tricks }) =>
    tricks.map((taken, at) => ({
      holdings,
      declarer: Math.floor(at / STRAINS.length),
      trumps: trumpsIndex(STRAINS[at % STRAINS.length] as Strain),
      tricks: taken,
    })),
  );

function errors(network: Network, results: readonly Result[]): string {
  const rms = (isNotrump: boolean): string => {
    const squares = results
      .filter(({ trumps }) => (trumps === 4) === isNotrump)
      .map((each) => (expectedTricks(network.estimate(each.holdings, each.declarer, each.trumps)) - each.tricks) ** 2);
    return `${Math.sqrt(squares.reduce((sum, each) => sum + each) / squares.length).toFixed(3)} (${squares.length})`;
  };
  return `suits ${rms(false)}, notrump ${rms(true)}`;
}

const deals = solvedDeals();
const others = deals.filter((_, number) => number % HELD_OUT === 0);
const [unseen, training] = [resultsOf(others), resultsOf(deals.filter((_, number) => number % HELD_OUT !== 0))];
const random = seededRandom(1);
const learner = new Learner(random);
const passes = Number(options.passes);
let seen = 0;
for (let pass = 1; pass <= passes; pass++) {
  for (const { holdings, declarer, trumps, tricks } of shuffled(training, random)) {
    learner.see(holdings, declarer, trumps, tricks);
    if (++seen % BATCH === 0) learner.step(RATE * (1 - seen / (passes * training.length)));
  }
  console.error(`Pass ${pass}: ${errors(learner.network, unseen)}`);
}

const parts = Array.from(learner.network.weights, (weight) => Math.round(weight * WEIGHT_PARTS));
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(parts)}\n`);
const shipped = networkOf(parts);
console.log(
  `Trained on ${deals.length - others.length} deals. RMS error in tricks on ${others.length} others (results):`,
);
for (const [name, results] of [
  ['All', unseen],
  ['Wild shapes', unseen.filter(({ holdings }) => wildnessOf(holdings) > WILD)],
  ['Slams, twelve tricks or more', unseen.filter(({ tricks }) => tricks >= 12)],
] as const)
  console.log(`${name}: ${errors(shipped, results)}`);
