import { beats, type Card, type Hand, highCardPoints, holdingOf, rankOf, rankValue, suitOf } from '@tenace/domain';
import type { Knowledge } from '@tenace/robots';
import type { CardTurn } from './sound-play.ts';

const JACK = 11;
/** Nobody looks further than a suit of five cards with so many points. */
const OBVIOUS_SUIT = { length: 5, points: 6 } as const;

/** From length or from touching honours, or a short side suit against trumps. */
function isTemptingLead({ held, trumps }: Knowledge, card: Card): boolean {
  const { length } = holdingOf(held, suitOf(card));
  if (suitOf(card) === trumps) return false;
  return length >= 4 || (trumps !== null && length <= 2) || (length === 3 && rankValue(card) >= JACK);
}

/** The fourth highest, from honours that call for the top card. Nobody underleads an ace against trumps. */
function lowFromHonours({ trumps }: Knowledge, holding: Hand, habit: Card): Card[] {
  const [top, , , fourth] = holding;
  if (!top || !fourth || rankValue(habit) < JACK || rankValue(fourth) >= JACK - 1) return [];
  return trumps !== null && rankOf(top) === 'A' ? [] : [fourth];
}

/** The leads that may tempt a person where the Beginner's is right. */
export function temptingLeads({ known, habits }: CardTurn): Card[] {
  const [habit] = habits;
  const chosen = holdingOf(known.held, suitOf(habit));
  const isObvious = chosen.length >= OBVIOUS_SUIT.length && highCardPoints(chosen) >= OBVIOUS_SUIT.points;
  // The habits begin with the usual card of each suit.
  const others = habits.slice(1, 3).filter((card) => suitOf(card) !== suitOf(habit) && isTemptingLead(known, card));
  return [...(isObvious ? [] : others), ...lowFromHonours(known, chosen, habit)];
}

/** Where the Beginner follows suit with the right card, the other end of the holding may tempt a person. */
export function temptationAt({ known, habits }: CardTurn): Card | null {
  const { cards } = known.current;
  const [high, low] = [known.legal[0], known.legal.at(-1)] as [Card, Card];
  const isChoice = cards.length === 1 || (cards.length === 2 && known.declaring);
  if (!isChoice || suitOf(high) !== suitOf(cards[0] as Card) || rankValue(high) < JACK) return null;
  if (!cards.every((card) => beats(high, card, known.contract.strain))) return null;
  return cards.length === 1 && habits[0] !== low ? low : high;
}
