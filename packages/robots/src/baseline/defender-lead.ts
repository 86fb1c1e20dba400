import { type Card, getPartner, type Hand, highCardPoints, type Seat, type Suit, suitOf } from '@tenace/domain';
import { conventionalLead, hasTouchingHonours, leadFromTop } from '../conventional-lead.ts';
import { bestHolding, highest, holdingsOf, lowest, suitOfHolding } from '../holdings.ts';
import { canRuff, equalsOf, isMaster, type Knowledge, mayHold, opponentCanRuff } from '../knowledge.ts';

export const hasLed = (known: Pick<Knowledge, 'finished'>, seat: Seat, suit: Suit): boolean =>
  known.finished.some(({ leader, cards }) => leader === seat && suitOf(cards[0] as Card) === suit);

function merit(known: Knowledge, holding: Hand): number {
  const suit = suitOfHolding(holding);
  const partner = getPartner(known.turn);
  const { declarer } = known.contract;
  const dummy = getPartner(declarer);
  if (canRuff(known, declarer, suit) && canRuff(known, dummy, suit)) return -9;
  if (canRuff(known, partner, suit)) return 9;
  if (opponentCanRuff(known, suit)) return -3;
  if (suit === known.trumps) return -1 - highCardPoints(holding) / 2;
  if (holding.every((card) => isMaster(known, card))) return 8;
  const top = highest(holding);
  const solid = isMaster(known, top) ? equalsOf(known, top).length > 1 : hasTouchingHonours(holding);
  const strength = solid ? 3 : -highCardPoints(holding) / 4;
  if (hasLed(known, partner, suit)) return 6 + strength;
  if (hasLed(known, known.turn, suit)) return 4 + strength;
  return strength + (known.trumps ? 0 : holding.length / 2) - highCardPoints(mayHold(known, dummy, suit)) / 4;
}

/** A defender's lead after the first trick. */
export function defenderLead(known: Knowledge): Card {
  const holding = bestHolding(holdingsOf(known.held), (each) => merit(known, each));
  const suit = suitOfHolding(holding);
  const top = highest(holding);
  const opened = hasLed(known, known.turn, suit) || hasLed(known, getPartner(known.turn), suit);
  if (isMaster(known, top) && opened) return top;
  if (isMaster(known, top) && equalsOf(known, top).length > 1) return leadFromTop(holding, known.carding);
  if (canRuff(known, getPartner(known.turn), suit)) return lowest(holding);
  return conventionalLead(holding, known.contract.strain, known.carding);
}
