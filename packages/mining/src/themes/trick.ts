import {
  beats,
  type Card,
  getPartner,
  type Hand,
  rankValue,
  type Seat,
  type Suit,
  seatAfter,
  suitOf,
  winningIndex,
} from '@tenace/domain';
import { above, type Knowledge, mayHold } from '@tenace/robots';

// Questions about the trick in progress, answered from what the hand on turn can see.

const TEN = 10;

export const isHonour = (card: Card): boolean => rankValue(card) >= TEN;

export const outranks = (card: Card, other: Card): boolean => rankValue(card) > rankValue(other);

export const leftOf = ({ turn }: Knowledge): Seat => seatAfter(turn, 1);

export const rightOf = ({ turn }: Knowledge): Seat => seatAfter(turn, 3);

/** 1 for the leader, up to 4. */
export const placeInTrick = ({ current }: Knowledge): number => current.cards.length + 1;

export const ledCard = ({ current }: Knowledge): Card => current.cards[0] as Card;

export const heldIn = (known: Knowledge, suit: Suit): Hand => mayHold(known, known.turn, suit);

/** For a defender, the cards that partner could hold. */
export const oppositeIn = (known: Knowledge, suit: Suit): Hand => mayHold(known, getPartner(known.turn), suit);

export const winningCard = ({ current, contract }: Knowledge): Card =>
  current.cards[winningIndex(current.cards, contract.strain)] as Card;

export const isPartnerWinning = ({ current, contract }: Knowledge): boolean =>
  winningIndex(current.cards, contract.strain) === current.cards.length - 2;

export const follows = (known: Knowledge, card: Card): boolean => suitOf(card) === suitOf(ledCard(known));

export const isRuff = (known: Knowledge, card: Card): boolean => !follows(known, card) && suitOf(card) === known.trumps;

export const isDiscard = (known: Knowledge, card: Card): boolean => !follows(known, card) && !isRuff(known, card);

/** Whether the card would be winning the trick, for now. */
export const takes = (known: Knowledge, card: Card): boolean => beats(card, winningCard(known), known.contract.strain);

/** The higher cards of its suit that an opponent who has yet to play could hold. */
export const threatsTo = (known: Knowledge, card: Card): Card[] =>
  placeInTrick(known) < 4 ? above(card, mayHold(known, leftOf(known), suitOf(card))) : [];

/** Only a ruff could then take the trick. */
export const wins = (known: Knowledge, card: Card): boolean =>
  takes(known, card) && threatsTo(known, card).length === 0;
