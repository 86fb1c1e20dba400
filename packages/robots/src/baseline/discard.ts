import { type Card, type Hand, rankValue } from '@tenace/domain';
import { bestHolding, holdingsOf, isHonour, lowest, suitOfHolding } from '../holdings.ts';
import { above, isMaster, type Knowledge, outstanding } from '../knowledge.ts';

/** How much it hurts to part with the lowest card of a holding. */
function worth(known: Knowledge, holding: Hand): number {
  const suit = suitOfHolding(holding);
  const card = lowest(holding);
  const rank = rankValue(card) / 20;
  if (suit === known.trumps) return 9;
  if (isMaster(known, card)) return 6 + rank;
  const missing = outstanding(known, suit);
  // A king needs one small card to guard it, a queen two, and a jack three.
  const isGuard = holding.some((honour) => isHonour(honour) && above(honour, missing).length === holding.length - 1);
  if (isGuard) return 4 - holding.length / 2 + rank;
  const masters = holding.filter((each) => isMaster(known, each)).length;
  if (masters > 0 && 2 * masters >= missing.length) return 2 + rank;
  return rank - holding.length / 10;
}

export const discard = (known: Knowledge): Card =>
  lowest(bestHolding(holdingsOf(known.held), (holding) => -worth(known, holding)));
