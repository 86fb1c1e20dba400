import type { Review } from '@tenace/api';
import { type Card, type Contract, playersOf, type Seat, sideOf, tricksNeeded } from '@tenace/domain';

// The review counts declarer's tricks. The page counts those of the person's side, so that more is always better.

export const declares = (seat: Seat, contract: Contract): boolean => sideOf(seat) === sideOf(contract.declarer);

export const tricksFor = (seat: Seat, contract: Contract, declarers: number): number =>
  declares(seat, contract) ? declarers : 13 - declarers;

/** The tricks that make the contract, or that beat it. */
export const targetOf = (seat: Seat, contract: Contract): number =>
  declares(seat, contract) ? tricksNeeded(contract) : 14 - tricksNeeded(contract);

export interface TrickPoint {
  /** How many cards have been played. */
  readonly count: number;
  readonly tricks: number;
}

/** The double-dummy tricks of the person's side before the lead and after each card, wherever they are known. */
export function trickLine({ double_dummy, play, user_position }: Review, contract: Contract): TrickPoint[] {
  const leads = Object.values(double_dummy[0] ?? {});
  const totals = [
    leads.length > 0 ? Math.min(...leads) : undefined,
    ...play.map((card, count) => double_dummy[count]?.[card]),
  ];
  return totals.flatMap((total, count) =>
    total === undefined ? [] : [{ count, tricks: tricksFor(user_position, contract, total) }],
  );
}

export interface TurningPoint extends TrickPoint {
  readonly seat: Seat;
  readonly card: Card;
  readonly change: number;
}

/** The cards that changed the double-dummy result. */
export function turningPoints(review: Review, contract: Contract): TurningPoint[] {
  const players = playersOf(contract, review.play);
  return trickLine(review, contract).flatMap((point, place, line) => {
    const change = point.tricks - (line[place - 1] ?? point).tricks;
    const index = point.count - 1;
    return change === 0 ? [] : [{ ...point, change, seat: players[index] as Seat, card: review.play[index] as Card }];
  });
}
