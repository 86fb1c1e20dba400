// Trains the network for opening leads on the stored deals, writes its weights, and gives its error on deals that it never saw.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import {
  cardIndex,
  getOpeningLeader,
  masksOf,
  rankValue,
  seatIndex,
  seededRandom,
  shuffled,
  sortCards,
  suitOf,
} from '@tenace/domain';
import {
  LEAD_WEIGHT_COUNT,
  LEAD_WIDTH,
  type LeadInputs,
  leadInputs,
  leadTricks,
  OUT_ROW,
} from '../../packages/robots/src/estimator/lead-network.ts';
import { networkOf, WEIGHT_PARTS } from '../../packages/robots/src/estimator/network.ts';
import estimatorsWeights from '../../packages/robots/src/estimator/weights.json' with { type: 'json' };
import { Adam } from '../estimator/adam.ts';
import { type SolvedLeads, solvedLeads } from './deals.ts';

const { values: options } = parseArgs({ options: { passes: { type: 'string', default: '12' } } });

const WEIGHTS_FILE = new URL('../../packages/robots/src/estimator/lead-weights.json', import.meta.url);
/** One deal in so many is kept for measuring. */
const HELD_OUT = 12;
const BATCH = 32;
const RATE = 0.004;
const DECAY = 0.1;
const EIGHT = 8;

interface Lead {
  readonly inputs: LeadInputs;
  readonly tricks: number;
}

const estimator = networkOf(estimatorsWeights);
const meanOf = (numbers: readonly number[]): number => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;

/** Of a suit's small cards, which seldom differ, only the lowest. */
function leadsOf({ deal, declarer, trumps, tricks }: SolvedLeads): Lead[] {
  const [holdings, seat, hand] = [masksOf(deal), seatIndex(declarer), sortCards(deal[getOpeningLeader(declarer)])];
  estimator.estimate(holdings, seat, trumps);
  return hand.flatMap((card, at) => {
    const next = hand[at + 1];
    if (rankValue(card) < EIGHT && next && suitOf(next) === suitOf(card)) return [];
    return { inputs: leadInputs(estimator, holdings, seat, trumps, cardIndex(card)), tricks: tricks[at] as number };
  });
}

const random = seededRandom(1);
const weights = Float32Array.from({ length: LEAD_WEIGHT_COUNT }, () => 0.05 * (2 * random() - 1));
const adam = new Adam(weights, DECAY);
const hidden = Array.from({ length: 13 }, () => new Float64Array(LEAD_WIDTH));

/** Only the differences between a deal's leads count. */
function errorsOf(leads: readonly Lead[]): number[] {
  const errors = leads.map(
    ({ inputs, tricks }, at) => leadTricks(weights, inputs, hidden[at] as Float64Array) - tricks,
  );
  const mean = meanOf(errors);
  return errors.map((error) => error - mean);
}

function see(leads: readonly Lead[]): void {
  const { slopes } = adam;
  for (const [at, error] of errorsOf(leads).entries()) {
    const { rows, values } = (leads[at] as Lead).inputs;
    for (const [unit, value] of (hidden[at] as Float64Array).entries()) {
      if (value <= 0) continue;
      const out = OUT_ROW * LEAD_WIDTH + unit;
      const slope = error * (weights[out] as number);
      (slopes[out] as number) += error * value;
      for (let input = 0; input < rows.length; input++)
        (slopes[(rows[input] as number) * LEAD_WIDTH + unit] as number) += slope * (values[input] as number);
    }
  }
}

const rmsOf = (deals: readonly Lead[][]): string =>
  Math.sqrt(meanOf(deals.flatMap(errorsOf).map((error) => error ** 2))).toFixed(4);

const deals = solvedLeads().map(leadsOf);
const unseen = deals.filter((_, number) => number % HELD_OUT === 0);
const training = deals.filter((_, number) => number % HELD_OUT !== 0);
const [passes, untrained] = [Number(options.passes), rmsOf(unseen)];
let seen = 0;
for (let pass = 1; pass <= passes; pass++) {
  for (const leads of shuffled(training, random)) {
    see(leads);
    if (++seen % BATCH === 0) adam.step(RATE * (1 - seen / (passes * training.length)));
  }
  console.error(`Pass ${pass}: ${rmsOf(unseen)}`);
}

const parts = Array.from(weights, (weight) => Math.round(weight * WEIGHT_PARTS));
writeFileSync(WEIGHTS_FILE, `${JSON.stringify(parts)}\n`);
weights.set(parts.map((part) => part / WEIGHT_PARTS));
console.log(
  `Trained on ${training.length} deals. RMS error in tricks on ${unseen.length} others: ${rmsOf(unseen)}, from ${untrained}.`,
);
