import { holdingFor } from '@tenace/bidding';
import { lengthOf, type Random, randomItem } from '@tenace/domain';
import { RangeCondition, type RuleCondition } from '@tenace/rules';
import { handsFrom, Lots } from './lots.ts';
import { demandsOf, handFactOf, seatOfFact } from './order.ts';

/** Facts that add up suit by suit. Those counted in halves are rounded down for each hand. */
const COUNTS = {
  aces: { part: 'ace', unit: 1 },
  kings: { part: 'king', unit: 1 },
  losers: { part: 'losers', unit: 1 },
  tricks: { part: 'halfTricks', unit: 2 },
  'hand.quick_tricks': { part: 'quickHalves', unit: 2 },
} as const;

type Count = (typeof COUNTS)[keyof typeof COUNTS];

const WHOLE_SUIT = 0x1fff;

/** The two hands' lengths and their count as one number, so that suits are put together by adding. */
const keyOf = (first: number, second: number, count: number): number => first + (second << 5) + (count << 10);
const lengthsIn = (key: number): [number, number] => [key & 31, (key >> 5) & 31];

/** The ways to give two hands some of a suit, each as both masks in one number. */
type Layouts = readonly number[];

function layoutsByKey({ part }: Count, isSecondCounted: boolean): Map<number, Layouts> {
  const masks = Array.from({ length: WHOLE_SUIT + 1 }, (_, mask) => mask);
  const asFirst = masks.map((mask) => keyOf(lengthOf(mask), 0, holdingFor(mask)[part]));
  const asSecond = masks.map((mask) => keyOf(0, lengthOf(mask), isSecondCounted ? holdingFor(mask)[part] : 0));
  const layouts = new Map<number, number[]>();
  for (const first of masks) {
    const rest = first ^ WHOLE_SUIT;
    for (let second = rest; second >= 0; second = second === 0 ? -1 : (second - 1) & rest) {
      const key = (asFirst[first] as number) + (asSecond[second] as number);
      const known = layouts.get(key);
      if (known) known.push(first | (second << 13));
      else layouts.set(key, [first | (second << 13)]);
    }
  }
  return layouts;
}

type TwoSuits = Lots<readonly [Layouts, Layouts]>;

function twoSuitsByKey(suit: ReadonlyMap<number, Layouts>): Map<number, TwoSuits> {
  const both = new Map<number, TwoSuits>();
  for (const [oneKey, one] of suit)
    for (const [otherKey, other] of suit) {
      const key = oneKey + otherKey;
      if (Math.max(...lengthsIn(key)) > 13) continue;
      const lots: TwoSuits = both.get(key) ?? new Lots();
      lots.add([one, other], one.length * other.length);
      both.set(key, lots);
    }
  return both;
}

/**
 * Two hands that are built to a count, such as a side's losers, which depends on how they divide each suit. It counts
 * every way in which they can meet the demand, and draws each equally often.
 */
export class CountedPair {
  /** The share of all deals that it can draw. Every deal that meets the demand is among them. */
  readonly share: number;
  readonly seats: readonly number[];
  readonly #choices: Lots<readonly [majors: TwoSuits, minors: TwoSuits]> = new Lots();

  /** With one holder, the other hand is partner's, of which nothing is asked. */
  constructor({ min, max }: RangeCondition, count: Count, holders: readonly number[]) {
    const [first = 0, second = first ^ 2] = holders;
    this.seats = [first, second];
    const twoSuits = twoSuitsByKey(layoutsByKey(count, holders.length > 1));
    const [least, most] = [count.unit * min, count.unit * max + (count.unit - 1) * holders.length];
    const highest = Math.max(...twoSuits.keys()) >> 10;
    for (const [key, majors] of twoSuits) {
      const [firstLength, secondLength] = lengthsIn(key);
      for (let inMinors = 0; inMinors <= highest; inMinors++) {
        const minors = twoSuits.get(keyOf(13 - firstLength, 13 - secondLength, inMinors));
        const total = (key >> 10) + inMinors;
        if (minors && total >= least && total <= most) this.#choices.add([majors, minors], majors.ways * minors.ways);
      }
    }
    this.share = this.#choices.ways / handsFrom(52, 13) / handsFrom(39, 13);
  }

  /** Gives both seats their hands in `holdings`, and puts all their cards in `together`. The share must not be 0. */
  draw(holdings: Uint16Array, together: Uint16Array, random: Random): void {
    const [first = 0, second = 0] = this.seats;
    let suit = 0;
    for (const twoSuits of this.#choices.draw(random))
      for (const layouts of twoSuits.draw(random)) {
        const masks = randomItem(layouts, random);
        holdings[4 * first + suit] = masks & WHOLE_SUIT;
        holdings[4 * second + suit] = masks >> 13;
        together[suit++] = (masks & WHOLE_SUIT) | (masks >> 13);
      }
  }
}

/** A pair for the demand, if it is the plain sum of one count over one or two hands. */
function pairFor(demand: RuleCondition): CountedPair | undefined {
  if (!(demand instanceof RangeCondition) || demand.terms.some(({ times }) => times !== 1)) return undefined;
  const [name = '', another] = new Set(demand.facts.map((fact) => handFactOf(fact).name));
  const holders = [...new Set(demand.facts.map(seatOfFact))];
  const isPlain = name in COUNTS && !another && holders.length === demand.terms.length && holders.length <= 2;
  return isPlain ? new CountedPair(demand, COUNTS[name as keyof typeof COUNTS], holders) : undefined;
}

/** One at a time, because each takes a tenth of a second to work out. */
export function* countedPairs(order: RuleCondition): Generator<CountedPair> {
  for (const demand of demandsOf(order)) {
    const pair = pairFor(demand);
    if (pair) yield pair;
  }
}
