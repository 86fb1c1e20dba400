// What the calls say of the hidden hands, less whatever the cards rule out.
import type { Range, Ranges } from '@tenace/bidding';
import { callerAt, type Seat, SUITS } from '@tenace/domain';
import { type Bound, canHold, rangeIn } from './arithmetic.ts';
import type { Seen } from './seen.ts';

/** What a call shows, with the same player's earlier calls: the ranges that are promised, and those that are usual. */
export interface Shown extends Ranges {
  readonly usual: Ranges;
}

export interface Suggestions {
  /** They can all hold together. */
  readonly kept: readonly Bound[];
  /** Usual ranges that the cards rule out. */
  readonly disproved: readonly Bound[];
  /** Those that are possible alone, but not beside the ones kept. */
  readonly conflicting: readonly Bound[];
}

/** The places in the auction at which a seat called. */
export const turnsOf = ({ view }: Seen, seat: Seat): number[] =>
  [...view.auction.keys()].filter((index) => callerAt(view.dealer, index) === seat);

export const hasOnlyPassed = (seen: Seen, seat: Seat): boolean =>
  turnsOf(seen, seat).every((index) => seen.view.auction[index] === 'Pass');

export function shownBy(seen: Seen, meanings: readonly Shown[], seat: Seat): Shown {
  const shown = meanings[turnsOf(seen, seat).at(-1) as number] as Shown;
  // Few hands are very weak, but that is not something that a pass shows.
  const hcp: Range = [shown.hcp[0], shown.usual.hcp[1]];
  return hasOnlyPassed(seen, seat) ? { ...shown, usual: { ...shown.usual, hcp } } : shown;
}

/** Where they conflict, a promise is believed before what is only usual, a bid before a pass, and shape before points. */
export function suggestionsFrom(seen: Seen, meanings: readonly Shown[]): Suggestions {
  const seats = seen.hidden.toSorted((a, b) => Number(hasOnlyPassed(seen, a)) - Number(hasOnlyPassed(seen, b)));
  const boundsBy = (rangesOf: (shown: Shown) => Ranges): Bound[] =>
    seats.flatMap((seat) => {
      const ranges = rangesOf(shownBy(seen, meanings, seat));
      return [...SUITS, 'hcp' as const].map((quantity) => ({ seat, quantity, range: rangeIn(ranges, quantity) }));
    });
  const [promised, usual] = [boundsBy((shown) => shown), boundsBy((shown) => shown.usual)];
  const kept: Bound[] = [];
  for (const bound of [...promised, ...usual]) if (canHold(seen, [...kept, bound])) kept.push(bound);
  const dropped = usual.filter((bound) => !kept.includes(bound));
  const disproved = dropped.filter((bound) => !canHold(seen, [bound]));
  return { kept, disproved, conflicting: dropped.filter((bound) => !disproved.includes(bound)) };
}
