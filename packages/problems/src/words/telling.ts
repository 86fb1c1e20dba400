import {
  type Card,
  type Contract,
  type Deal,
  displayRank,
  type Hand,
  holdingOf,
  type PlayProgress,
  parseDeal,
  progressOf,
  type Seat,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  type Suit,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import type { CardFindings } from '../findings.ts';
import type { Problem } from '../problem.ts';
import { seatWord } from './phrases.ts';

/** A problem in the play, with the names that its sentences need. */
export interface Telling extends PlayProgress {
  readonly findings: CardFindings;
  readonly contract: Contract;
  readonly isDeclaring: boolean;
  readonly isLead: boolean;
  readonly isOpeningLead: boolean;
  readonly best: Card;
  readonly natural: Card;
  /** What remains of the hand on turn. */
  readonly held: Hand;
  name(seat: Seat): string;
  /** "spades", or "trumps". */
  suitName(suit: Suit): string;
  /** The hand on turn's cards in this card's suit: "♠K 10 4". */
  holding(card: Card): string;
}

export function tellingOf(problem: Problem, contract: Contract, findings: CardFindings): Telling {
  const progress = progressOf(contract, problem.play);
  const deal: Deal = parseDeal(problem.deal);
  const held = withoutCards(deal[progress.turn], problem.play);
  return {
    ...progress,
    findings,
    contract,
    isDeclaring: contract.declarer === 'S',
    isLead: progress.current.cards.length === 0,
    isOpeningLead: problem.play.length === 0,
    best: problem.acceptable[0] as Card,
    natural: problem.natural as Card,
    held,
    name: (seat) => seatWord(seat, contract),
    suitName: (suit) => (suit === contract.strain ? 'trumps' : SUIT_NAMES[suit]),
    holding: (card) => SUIT_SYMBOLS[suitOf(card)] + holdingOf(held, suitOf(card)).map(displayRank).join(' '),
  };
}
