import type { BiddingSystem } from '@tenace/bidding';
import { type Call, isAuctionOver, validateCall } from '@tenace/domain';

/** The plainest legal auction for each that the rule spells out. Chance seldom brings a rare one. With `evenEndings`, an auction that starts with `...` is taken as whole. */
export function namedAuctions(system: BiddingSystem, id: string, evenEndings: boolean = false): Call[][] {
  const patterns = system.rules.flatMap(({ outcome }) => (outcome.source === id ? outcome.patterns.slice(0, 1) : []));
  return patterns.flatMap(({ steps, isOpen }) => {
    const auction: Call[] = [];
    for (const step of steps) {
      const call = step.flatMap(({ calls }) => calls).find((each) => validateCall(auction, each).valid);
      if (!call) return [];
      auction.push(call);
    }
    return (isOpen && !evenEndings) || isAuctionOver(auction) ? [] : [auction];
  });
}
