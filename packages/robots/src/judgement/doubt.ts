import type { Turn } from '@tenace/bidding';
import { type Call, isBid, levelOf } from '@tenace/domain';

/**
 * In IMPs. Rollouts take the opponents to bid as we do, which flatters a call in competition, and a double most of all.
 * A slam that is bid without asking leans hardest on partner's keeping to the book, and a grand on double-dummy play.
 */
const DOUBT = { contested: 0.8, double: 1.2, leapToSlam: 1, grandSlam: 1 } as const;

/** How much of a simulated gain over the book is not to be believed. */
export function doubtAbout({ at }: Turn, call: Call): number {
  const isContested = at.auction.some((each, index) => each !== 'Pass' && !at.isOurs(index));
  const level = isBid(call) ? levelOf(call) : 0;
  return (
    (isContested ? DOUBT.contested : 0) +
    (call === 'X' ? DOUBT.double : 0) +
    (level >= 6 && at.cheapest('NT') <= 4 ? DOUBT.leapToSlam : 0) +
    (level === 7 ? DOUBT.grandSlam : 0)
  );
}
