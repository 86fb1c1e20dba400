// Poker hands a second, context building included, beside json-rules-engine with the same facts and rules.
import { deepStrictEqual } from 'node:assert';
import { type Hand, PACK, seededRandom, shuffled } from '@tenace/domain';
import { POKER, POKER_PACK, pokerContext } from '@tenace/poker';
import { loadPack } from '@tenace/rules';
import { type ConditionProperties, Engine } from 'json-rules-engine';

const ROUNDS = 7;
const OUR_HANDS = 100_000;
const OUR_PASSES = 5;
const PEER_HANDS = 2000;

const atLeast = (fact: string, value: number): ConditionProperties => ({
  fact,
  operator: 'greaterThanInclusive',
  value,
});
const holds = (fact: string): ConditionProperties => ({ fact, operator: 'equal', value: true });

/** Best first. */
const CLASSES: Readonly<Record<string, ConditionProperties[]>> = {
  'straight-flush': [holds('straight'), holds('flush')],
  'four-of-a-kind': [atLeast('firstSet', 4)],
  'full-house': [atLeast('firstSet', 3), atLeast('secondSet', 2)],
  flush: [holds('flush')],
  straight: [holds('straight')],
  'three-of-a-kind': [atLeast('firstSet', 3)],
  'two-pair': [atLeast('firstSet', 2), atLeast('secondSet', 2)],
  pair: [atLeast('firstSet', 2)],
  'high-card': [],
};
const BONUSES: Readonly<Record<string, ConditionProperties[]>> = {
  'aces-bonus': [atLeast('aces', 2)],
  'royal-bonus': [holds('straight'), holds('flush'), atLeast('top', 14)],
};

// The peer gets its fastest form: plain facts with no paths, and one priority, so that all its rules run together.
const peer = new Engine(
  Object.entries({ ...CLASSES, ...BONUSES }).map(([type, all]) => ({ conditions: { all }, event: { type } })),
);

async function peerApplies(hand: Hand): Promise<string[]> {
  const context = pokerContext(hand);
  const [firstSet, secondSet] = context.get('sets') as number[];
  const [aces] = context.get('rank_counts') as number[];
  const [top, flush, straight] = ['top', 'flush', 'straight'].map((name) => context.get(name));
  const { events } = await peer.run({ firstSet, secondSet, aces, top, flush, straight });
  const matched = (id: string): boolean => events.some((event) => event.type === id);
  return [Object.keys(CLASSES).find(matched) as string, ...Object.keys(BONUSES).filter(matched)];
}

const poker = loadPack(POKER, POKER_PACK);
const random = seededRandom(1);
const hands = Array.from({ length: OUR_HANDS }, () => shuffled(PACK, random).slice(0, 5));
const peerHands = hands.slice(0, PEER_HANDS);

/** Hands for each second of CPU time. */
async function speedOf(count: number, work: () => Promise<void> | void): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return count / ((user + system) / 1e6);
}

for (const hand of peerHands) {
  const ours = poker.evaluate(pokerContext(hand)).applied.map((rule) => rule.id);
  deepStrictEqual(await peerApplies(hand), ours);
}

let applied = 0;
const rounds: { ours: number; theirs: number }[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const ours = await speedOf(OUR_PASSES * OUR_HANDS, () => {
    for (let pass = 0; pass < OUR_PASSES; pass++) {
      for (const hand of hands) applied += poker.evaluate(pokerContext(hand)).applied.length;
    }
  });
  const theirs = await speedOf(PEER_HANDS, async () => {
    for (const hand of peerHands) await peerApplies(hand);
  });
  rounds.push({ ours, theirs });
}

const median = (values: readonly number[]): string =>
  Math.round(values.toSorted((a, b) => a - b)[values.length >> 1] as number).toLocaleString('en');

console.log(`Tenace:            ${median(rounds.map(({ ours }) => ours))} hands a second (${applied} rules applied)`);
console.log(`json-rules-engine: ${median(rounds.map(({ theirs }) => theirs))} hands a second`);
console.log(`Ratio: ${median(rounds.map(({ ours, theirs }) => ours / theirs))}×, the median of ${ROUNDS} rounds`);
