import {
  type BiddingSystem,
  candidatesFor,
  explainCall,
  type Meaning,
  NO_RULE,
  readAuction,
  type Situation,
} from '@tenace/bidding';
import { type Auction, CALLS, type Call, callerAt, isAuctionOver } from '@tenace/domain';

export interface CallLine {
  readonly call: Call;
  readonly meaning: Meaning;
  /** Only general principles make it: no rule names this auction. */
  readonly isPrinciple: boolean;
}

/** Where a system is shown apart from any board, nobody is vulnerable. */
export const plainSituation = (auction: Auction): Situation => ({ dealer: 'N', vul: 'None', auction });

/** Every call that the system can make after `auction`, lowest first and the pass last. Both sides play it. */
export function callsAfter(system: BiddingSystem, auction: Auction): CallLine[] {
  if (isAuctionOver(auction)) return [];
  const systems = { NS: system, EW: system };
  const situation = plainSituation(auction);
  const candidates = candidatesFor(systems, situation);
  const callsHeld = (calls: Auction): number =>
    readAuction(systems, plainSituation(calls))[callerAt(situation.dealer, auction.length)].tests.length;
  return [...CALLS.slice(1), 'Pass' as const].flatMap((call) => {
    const rules = candidates.filter((candidate) => candidate.call === call);
    // A call that contradicts the same player's earlier ones is never made.
    if (rules.length === 0 || callsHeld([...auction, call]) <= callsHeld(auction)) return [];
    const meaning = explainCall(systems, situation, call);
    const ids = meaning.rules.filter((id) => id !== NO_RULE);
    const isPrinciple = rules.every(({ outcome }) => outcome.patterns.length === 0);
    return ids.length > 0 ? { call, meaning: { ...meaning, rules: ids }, isPrinciple } : [];
  });
}
