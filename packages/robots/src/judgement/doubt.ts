import type { Turn } from '@tenace/bidding';
import { bidIndex, type Call, isBid, levelOf } from '@tenace/domain';

/**
 * In IMPs. Rollouts take the opponents to bid as we do, which flatters a call in competition, and a double most of all.
 * Bidding less than the book gives real opponents no chance to go wrong. A slam that is bid with no try leans hardest on
 * partner's keeping to the book, and a grand on double-dummy play.
 */
const DOUBT = { underbid: 0.5, contested: 0.4, double: 2, leapToSlam: 1, grandSlam: 0.7 } as const;

export const isContested = ({ at }: Turn): boolean =>
  at.auction.some((call, index) => call !== 'Pass' && !at.isOurs(index));

/** How much of a simulated gain over the book is not to be believed. */
export function doubtAbout(turn: Turn, call: Call, book: Call): number {
  const { at } = turn;
  const hasTried = at.readings.some(({ kinds }, index) => at.isOurs(index) && kinds.includes('slam-try'));
  const isUnderbid = isBid(book) && (call === 'Pass' || (isBid(call) && bidIndex(call) < bidIndex(book)));
  const level = isBid(call) ? levelOf(call) : 0;
  return (
    (isContested(turn) ? DOUBT.contested : 0) +
    (isUnderbid ? DOUBT.underbid : 0) +
    (isUnderbid && isContested(turn) ? DOUBT.contested : 0) +
    (call === 'X' ? DOUBT.double : 0) +
    (level >= 6 && !hasTried ? DOUBT.leapToSlam : 0) +
    (level === 7 ? DOUBT.grandSlam : 0)
  );
}
