import { holdingsContext, type Range, readAuction } from '@tenace/bidding';
import { type BotRequest, SEATS, SUITS } from '@tenace/domain';
import { systemsOf } from '../systems.ts';
import type { HandScore } from './dealer.ts';
import { holdingAt, lengthOf, pointsAt } from './masks.ts';

/** What the calls say of each hand: `outline` by its points and lengths alone, and `detail` by the rules' trees. */
export interface AuctionEvidence {
  readonly outline: HandScore;
  readonly detail: HandScore;
}

const outside = (value: number, [min, max]: Range): number => Math.max(0, min - value, value - max);

export function auctionEvidence(request: BotRequest): AuctionEvidence {
  const readings = readAuction(systemsOf(request), request);
  const readingAt = (seat: number) => readings[SEATS[seat] as 'N'];
  return {
    outline: (dealt, seat) =>
      SUITS.reduce(
        (score, suit, index) =>
          score - 1.2 * outside(lengthOf(holdingAt(dealt, seat, index)), readingAt(seat).lengths[suit]),
        -0.6 * outside(pointsAt(dealt, seat), readingAt(seat).hcp),
      ),
    detail: (dealt, seat) => {
      const at = (suit: number): number => holdingAt(dealt, seat, suit);
      const hand = holdingsContext(at(0), at(1), at(2), at(3));
      return -readingAt(seat).tests.filter((test) => !test.fitsContext(hand)).length;
    },
  };
}
