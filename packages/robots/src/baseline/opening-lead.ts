import {
  type Card,
  callerAt,
  getPartner,
  type Hand,
  highCardPoints,
  isBid,
  rankOf,
  type Seat,
  type SeatView,
  strainOf,
} from '@tenace/domain';
import { conventionalLead, hasSequence, hasTouchingHonours } from '../conventional-lead.ts';
import { bestHolding, highest, holdingsOf, isHonour, suitOfHolding } from '../holdings.ts';
import { type Knowledge, mayHold } from '../knowledge.ts';

function notrumpMerit(holding: Hand): number {
  return 2 * holding.length + highCardPoints(holding) / 4 + (hasSequence(holding) ? 3 : 0);
}

function suitMerit(known: Knowledge, holding: Hand): number {
  if (suitOfHolding(holding) === known.trumps) return highCardPoints(holding) > 0 ? -4 : 0;
  const top = highest(holding);
  if (hasTouchingHonours(holding) && holding.length > 2)
    return highCardPoints(holding) + (hasSequence(holding) ? 3 : 1);
  const hasTrumps = known.trumps !== null && mayHold(known, known.turn, known.trumps).length > 0;
  if (holding.length === 1 && hasTrumps && rankOf(top) !== 'K') return 6;
  if (rankOf(top) === 'A') return -2;
  // A short honour is likely to score only if someone else opens the suit.
  if (holding.length <= 2 && isHonour(top)) return -3;
  return 2 - highCardPoints(holding) / 4;
}

export function openingLead(known: Knowledge, { dealer, auction }: SeatView): Card {
  const { declarer, strain } = known.contract;
  const merit = (holding: Hand): number => {
    const bidBy = (seat: Seat): boolean =>
      auction.some(
        (call, index) => callerAt(dealer, index) === seat && isBid(call) && strainOf(call) === suitOfHolding(holding),
      );
    const own = strain === 'NT' ? notrumpMerit(holding) : suitMerit(known, holding);
    if (bidBy(declarer) || bidBy(getPartner(declarer))) return own - (strain === 'NT' ? 3 : 1);
    return bidBy(getPartner(known.turn)) ? own + 8 : own;
  };
  return conventionalLead(bestHolding(holdingsOf(known.held), merit), strain, known.carding);
}
