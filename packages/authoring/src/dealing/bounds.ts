import { type HandFact, shapeIndex } from '@tenace/bidding';
import { FOUR, SUIT_NAMES, SUITS } from '@tenace/domain';
import { IsCondition, RangeCondition, type RuleCondition, type Term } from '@tenace/rules';
import { handFactOf, seatOfFact } from './order.ts';

// What the suit lengths and the points of some seats, taken together, say of a condition on the whole deal.

export const PACK_POINTS = 40;

/** False only if the condition fails on every deal in which the seats hold so many points. */
export type MayHold = (points: number) => boolean;

/** The same, once given the seats' four suit lengths. */
export type Bound = (lengths: readonly number[]) => MayHold;

type Span = readonly [least: number, most: number];

const LENGTH_NAMES: readonly string[] = SUITS.map((suit) => SUIT_NAMES[suit]);

/** The span of a sum that counts each seat's share of `total` so many `times`, by what the `seats` hold of it. */
function sharedOut(times: readonly number[], seats: readonly number[], total: number): (held: number) => Span {
  const inside = times.filter((_, seat) => seats.includes(seat));
  const outside = times.filter((_, seat) => !seats.includes(seat));
  const spans = Array.from(
    { length: total + 1 },
    (_, held): Span => [
      Math.min(...inside) * held + Math.min(...outside) * (total - held),
      Math.max(...inside) * held + Math.max(...outside) * (total - held),
    ],
  );
  return (held) => spans[held] as Span;
}

/** The span of a term, leaving out its high-card points. Only a lone seat's shape is known. */
function restOf({ fact, times }: Term, seats: readonly number[]): (lengths: readonly number[]) => Span {
  const { least, most } = handFactOf(fact);
  const spanOf = (low: number, high: number): Span =>
    times > 0 ? [times * low, times * high] : [times * high, times * low];
  const widest = spanOf(Math.min(...least), Math.max(...most));
  if (seats.length > 1 || seats[0] !== seatOfFact(fact)) return () => widest;
  return ([spades = 0, hearts = 0, diamonds = 0]) => {
    const shape = shapeIndex(spades, hearts, diamonds);
    return spanOf(least[shape] as number, most[shape] as number);
  };
}

function sumBound({ terms, min, max }: RangeCondition, seats: readonly number[], wanted: boolean): Bound {
  const timesOf = (count: (fact: HandFact) => number): number[] =>
    FOUR.map((seat) =>
      terms.reduce(
        (sum, { fact, times }) => sum + (seatOfFact(fact) === seat ? times * count(handFactOf(fact)) : 0),
        0,
      ),
    );
  const ofPoints = sharedOut(
    timesOf((fact) => fact.perHcp),
    seats,
    PACK_POINTS,
  );
  const ofSuits = LENGTH_NAMES.map((name) =>
    sharedOut(
      timesOf((fact) => Number(fact.name === name)),
      seats,
      13,
    ),
  );
  const rest = terms
    .filter(({ fact }) => !LENGTH_NAMES.includes(handFactOf(fact).name))
    .map((term) => restOf(term, seats));
  return (lengths) => {
    const spans = [...ofSuits.map((of, suit) => of(lengths[suit] as number)), ...rest.map((of) => of(lengths))];
    const [low, high] = spans.reduce((sum, span) => [sum[0] + span[0], sum[1] + span[1]]);
    return (points) => {
      const span = ofPoints(points);
      const [least, most] = [low + span[0], high + span[1]];
      return wanted ? least <= max && most >= min : least < min || most > max;
    };
  };
}

/** Whether the condition can have the `wanted` verdict. */
export function boundOf(condition: RuleCondition, seats: readonly number[], wanted: boolean = true): Bound {
  if (condition instanceof RangeCondition) return sumBound(condition, seats, wanted);
  if (condition instanceof IsCondition)
    return sumBound(new RangeCondition([{ fact: condition.fact, times: 1 }], 1, 1), seats, wanted);
  const { kind, children } = condition;
  const bounds = children.map((child) => boundOf(child, seats, kind === 'not' ? !wanted : wanted));
  return (lengths) => {
    const parts = bounds.map((bound) => bound(lengths));
    if ((kind === 'all') === wanted) return (points) => parts.every((mayHold) => mayHold(points));
    return (points) => parts.some((mayHold) => mayHold(points));
  };
}
