import {
  beats,
  type Card,
  getPartner,
  type Hand,
  highCardPoints,
  holdingOf,
  rankValue,
  SUITS,
  type Suit,
  seatAfter,
  suitOf,
  winningIndex,
} from '@tenace/domain';
import { highest, isHonour, lowest, suitOfHolding } from '../holdings.ts';
import { canRuff, type Knowledge, mayHold } from '../knowledge.ts';
import type { AgreementId } from './agreements.ts';

export interface Signal {
  readonly agreement: AgreementId;
  /** The spot cards that would say it better than the lowest, the clearest first. None when the message is "low". */
  readonly cards: Hand;
}

/** Which signal a card makes, and whether a high one is the true one. */
export interface Message {
  readonly agreement: AgreementId;
  readonly isHigh: boolean;
}

/** What everyone knows at a turn to play. */
export type OpenPlay = Pick<Knowledge, 'contract' | 'trumps' | 'finished' | 'current' | 'turn'>;

const QUEEN = 12;

export const isFirstRound = ({ finished }: OpenPlay, suit: Suit): boolean =>
  finished.every(({ cards }) => suitOf(cards[0] as Card) !== suit);

const hasDiscarded = ({ finished, turn, trumps }: OpenPlay): boolean =>
  finished.some(({ leader, cards }) =>
    cards.some(
      (card, step) => seatAfter(leader, step) === turn && ![suitOf(cards[0] as Card), trumps].includes(suitOf(card)),
    ),
  );

/** An honour, or a doubleton that can ruff the third round. */
const likesLead = ({ trumps }: OpenPlay, holding: Hand, led: Card): boolean =>
  rankValue(highest(holding)) >= QUEEN || (trumps !== null && holding.length === 2 && rankValue(led) > QUEEN);

/** What a defender has to say with a small card from `holding`, once someone else has led. Trumps carry no message. */
export function messageOf(play: OpenPlay, holding: Hand): Message | null {
  const { cards } = play.current;
  const led = cards[0] as Card;
  const suit = suitOfHolding(holding);
  if (suit === play.trumps) return null;
  if (suit !== suitOf(led)) {
    return hasDiscarded(play) ? null : { agreement: 'attitude', isHigh: rankValue(highest(holding)) > QUEEN };
  }
  const { strain } = play.contract;
  const contests = cards.length > 1 && beats(lowest(holding), cards[winningIndex(cards, strain)] as Card, strain);
  if (contests || !isFirstRound(play, suit)) return null;
  return cards.length === 2
    ? { agreement: 'attitude', isHigh: likesLead(play, holding, led) }
    : { agreement: 'count', isHigh: holding.length % 2 === 0 };
}

/** Whether, after a ruff in the suit `led`, the higher of the other side suits is the way back to this hand. */
export function prefersHigher({ trumps }: OpenPlay, held: Hand, led: Suit): boolean {
  const [higher = 0, lower = 0] = SUITS.filter((suit) => suit !== led && suit !== trumps).map(
    (suit) => highCardPoints(holdingOf(held, suit)) + (held.includes(`${suit}A`) ? 10 : 0),
  );
  return higher > lower;
}

function suitPreference(known: Knowledge, led: Suit, expectsRuff: boolean): Message | null {
  if (!expectsRuff && !canRuff(known, getPartner(known.turn), led)) return null;
  return { agreement: 'suit-preference', isHigh: prefersHigher(known, known.held, led) };
}

/**
 * The signal that is due from a defender who is about to play `card`, if it is the smallest of several.
 * `expectsRuff` says that partner is likely to ruff it, though not yet known to.
 */
export function signalWith(known: Knowledge, card: Card, expectsRuff: boolean = false): Signal | null {
  const holding = mayHold(known, known.turn, suitOf(card));
  if (known.declaring || holding.length < 2 || card !== lowest(holding) || isHonour(card)) return null;
  const message =
    known.current.cards.length > 0 ? messageOf(known, holding) : suitPreference(known, suitOf(card), expectsRuff);
  if (!message) return null;
  const cards = message.isHigh ? holding.filter((spot) => spot !== card && !isHonour(spot)) : [];
  return { agreement: message.agreement, cards };
}
