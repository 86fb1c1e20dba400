import { HAND_FACTS, holdingsContext } from '@tenace/bidding';
import { FOUR, lengthOf, pointsIn, SUIT_NAMES, SUITS, type Suit } from '@tenace/domain';
import { HandContext, RangeCondition, type RuleCondition } from '@tenace/rules';
import { DEAL_FACTS, demandsOf, factsIn, handFactOf, seatOfFact } from './order.ts';

/** Holdings of one suit, as masks: by their length, and then by their points. */
export type HoldingLists = readonly (readonly (readonly number[])[])[];

/** The facts of a suit, besides its length, that no other suit bears on. */
const OF_ONE_SUIT = ['hcp', 'tops', 'honours', 'stopper', 'ace', 'king', 'queen', 'control', 'wasted', 'trump_tricks'];

function listsOf(isAllowed: (mask: number) => boolean): HoldingLists {
  const lists = Array.from({ length: 14 }, () => Array.from({ length: 11 }, (): number[] => []));
  for (let mask = 0; mask < 1 << 13; mask++) if (isAllowed(mask)) lists[lengthOf(mask)]?.[pointsIn(mask)]?.push(mask);
  return lists;
}

const ANY_HOLDING: HoldingLists = listsOf(() => true);

/** No one suit may have more losers than the whole hand. */
const limitsLosers = (demand: RuleCondition): boolean =>
  demand instanceof RangeCondition &&
  demand.min <= 0 &&
  demand.terms.every(({ fact, times }) => times > 0 && handFactOf(fact).name === 'losers');

const HONOUR_BITS: Readonly<Record<string, number>> = { aces: 12, kings: 11 };

/** Seats that have all four aces between them have this suit's, and the other seats lack it. Likewise for kings. */
function honourTests(demand: RuleCondition, seats: readonly number[]): ((mask: number) => boolean)[] {
  if (!(demand instanceof RangeCondition) || demand.min < 4) return [];
  const [name = '', another] = new Set(demand.facts.map((fact) => handFactOf(fact).name));
  const bit = HONOUR_BITS[name];
  const holders = demand.facts.map(seatOfFact);
  const isPlainSum = demand.terms.every(({ times }) => times === 1) && new Set(holders).size === holders.length;
  if (bit === undefined || another || !isPlainSum) return [];
  const inside = holders.filter((seat) => seats.includes(seat)).length;
  if (inside > 0 && inside < holders.length) return [];
  return [(mask) => ((mask >> bit) & 1) === Number(inside > 0)];
}

/** The holdings of one suit that pass what the order asks of it, for a seat or for two taken together. */
export function holdingsAllowed(order: RuleCondition, seats: readonly number[], suit: number): HoldingLists {
  const [seat = 0] = seats;
  const name = SUIT_NAMES[SUITS[suit] as Suit];
  const names = [name, ...OF_ONE_SUIT.map((word) => `${name}.${word}`)];
  const honours = demandsOf(order).flatMap((demand) => honourTests(demand, seats));
  const hasHonours = (mask: number): boolean => honours.every((test) => test(mask));
  const tests = demandsOf(order)
    .filter((demand) => seats.length === 1 && factsIn(demand).every((fact) => seatOfFact(fact) === seat))
    .filter((demand) => limitsLosers(demand) || factsIn(demand).every((fact) => names.includes(handFactOf(fact).name)))
    .map((demand) => demand.compile());
  if (tests.length === 0) return honours.length === 0 ? ANY_HOLDING : listsOf(hasHonours);
  const before = new Array<number>(seat * HAND_FACTS.length).fill(0);
  return listsOf((mask) => {
    // The top cards of the next suit make up the thirteen, and add no loser.
    const filler = (1 << 13) - (1 << lengthOf(mask));
    const hand = FOUR.map((each) => (each === suit ? mask : each === (suit + 1) % 4 ? filler : 0));
    const { values } = holdingsContext(...(hand as [number, number, number, number]));
    const context = new HandContext(DEAL_FACTS, (before as typeof values).concat(values));
    return hasHonours(mask) && tests.every((test) => test(context));
  });
}
