// What each hidden hand can have been dealt, given some limits on each. With two hidden hands the answer is exact.
import type { Range, Ranges } from '@tenace/bidding';
import {
  bySuit,
  type Card,
  type Hand,
  highCardPoints,
  holdingOf,
  type Seat,
  SUITS,
  type Suit,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import type { Seen } from './seen.ts';

/** A suit's length, or the high-card points. */
export type Quantity = Suit | 'hcp';

/** A range for one quantity of a hand as it was dealt. */
export interface Bound {
  readonly seat: Seat;
  readonly quantity: Quantity;
  readonly range: Range;
}

/** A hand as it was dealt. */
export interface Picture extends Ranges {
  /** The cards not yet played that no other hand can hold. */
  readonly holds: Card[];
}

export const rangeIn = ({ hcp, lengths }: Ranges, quantity: Quantity): Range =>
  quantity === 'hcp' ? hcp : lengths[quantity];

export const amountIn = (cards: Hand, quantity: Quantity): number =>
  quantity === 'hcp' ? highCardPoints(cards) : holdingOf(cards, quantity).length;

const overlap = (ranges: readonly Range[]): Range => [
  Math.max(...ranges.map(([least]) => least)),
  Math.min(...ranges.map(([, most]) => most)),
];

const upTo = ([least, most]: Range): number[] => Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** A hand that has shown out of a suit was dealt just those that it has played (Law 44C). */
function ownRange({ playedBy, shownOut }: Seen, bounds: readonly Bound[], seat: Seat, quantity: Quantity): Range {
  const shown = amountIn(playedBy[seat], quantity);
  const isComplete = quantity !== 'hcp' && shownOut[seat][quantity] !== undefined;
  const given = bounds.filter((each) => each.seat === seat && each.quantity === quantity);
  return overlap([[shown, isComplete ? shown : Infinity], ...given.map(({ range }) => range)]);
}

/** The hand's own limits, and what the other hidden hands must take or leave. */
function limitsOn(seen: Seen, bounds: readonly Bound[], seat: Seat): Ranges {
  const cards = [...seen.out, ...seen.hidden.flatMap((each) => seen.playedBy[each])];
  const limit = (quantity: Quantity): Range => {
    const others = seen.hidden.filter((each) => each !== seat).map((each) => ownRange(seen, bounds, each, quantity));
    const left = (end: 0 | 1): number => others.reduce((sum, range) => sum - range[end], amountIn(cards, quantity));
    return overlap([ownRange(seen, bounds, seat, quantity), [left(1), left(0)]]);
  };
  return { hcp: limit('hcp'), lengths: bySuit(limit) };
}

/** By the number of cards taken, the points that they can come to, as the bits of a mask. */
function pointsByLength(cards: Hand): bigint[] {
  let masks = [1n];
  for (const card of cards) {
    const points = BigInt(highCardPoints([card]));
    masks = [...masks, 0n].map((mask, length, before) => mask | ((before[length - 1] ?? 0n) << points));
  }
  return masks;
}

/** Every sum of one total from each mask. */
function sums(totals: bigint, added: bigint): bigint {
  let result = 0n;
  for (let rest = added, step = 0n; rest > 0n; rest >>= 1n, step++) if (rest & 1n) result |= totals << step;
  return result;
}

interface Shape {
  readonly lengths: readonly number[];
  /** A mask of the points that it can have. */
  readonly points: bigint;
}

/** The shapes of the hands within `limits` that hold all of `own`, and otherwise only cards of `free`. */
function* shapesOf(own: Hand, free: Hand, limits: Ranges): Generator<Shape> {
  const wanted = upTo(limits.hcp).reduce((mask, points) => mask | (1n << BigInt(points)), 0n);
  const suits = SUITS.map((suit) => ({
    held: amountIn(own, suit),
    lengths: upTo(limits.lengths[suit]),
    masks: pointsByLength(holdingOf(free, suit)),
  }));
  function* extend({ lengths, points }: Shape, room: number): Generator<Shape> {
    const suit = suits[lengths.length];
    if (!suit) {
      if (points & wanted) yield { lengths, points: points & wanted };
      return;
    }
    for (const length of suit.lengths) {
      const added = suit.masks[length - suit.held];
      const fits = suit === suits.at(-1) ? length === room : length <= room;
      if (added && fits) yield* extend({ lengths: [...lengths, length], points: sums(points, added) }, room - length);
    }
  }
  yield* extend({ lengths: [], points: 1n << BigInt(highCardPoints(own)) }, 13);
}

const hasAny = (shapes: Generator<Shape>): boolean => !shapes.next().done;

const spanOf = (values: readonly number[]): Range => [Math.min(...values), Math.max(...values)];

/** Whether the cards that are out can be dealt within all the bounds. */
export const canHold = (seen: Seen, bounds: readonly Bound[]): boolean =>
  seen.hidden.every((seat) => hasAny(shapesOf(seen.playedBy[seat], seen.out, limitsOn(seen, bounds, seat))));

/** The bounds must be able to hold. With none, the picture is certain. */
export function pictureOf(seen: Seen, seat: Seat, bounds: readonly Bound[] = []): Picture {
  const [own, limits] = [seen.playedBy[seat], limitsOn(seen, bounds, seat)];
  const shapes = [...shapesOf(own, seen.out, limits)];
  const points = shapes.reduce((mask, shape) => mask | shape.points, 0n);
  const lengths = bySuit((suit) => spanOf(shapes.map((shape) => shape.lengths[SUITS.indexOf(suit)] as number)));
  const mayHave = (card: Card): boolean => lengths[suitOf(card)][1] > amountIn(own, suitOf(card));
  return {
    hcp: spanOf(upTo(limits.hcp).filter((total) => (points >> BigInt(total)) & 1n)),
    lengths,
    holds: seen.out.filter((card) => mayHave(card) && !hasAny(shapesOf(own, withoutCards(seen.out, [card]), limits))),
  };
}
