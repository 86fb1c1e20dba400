import {
  bySeat,
  type Card,
  cardIndex,
  PACK,
  type PlayTerms,
  progressOf,
  type Seat,
  type Suit,
  seatIndex,
  suitOf,
} from '@tenace/domain';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** A letter for each card. */
export const packLine = (cards: readonly Card[]): string => cards.map((card) => LETTERS[cardIndex(card)]).join('');

export const unpackLine = (text: string): Card[] => [...text].map((letter) => PACK[LETTERS.indexOf(letter)] as Card);

export interface LineTrick {
  readonly leader: Seat;
  readonly winner: Seat;
  /** The suit led. */
  readonly suit: Suit;
  readonly cards: Readonly<Record<Seat, Card>>;
  readonly isRuffed: boolean;
}

/** The tricks that `line` finishes after `played`, starting with the one in progress. */
export function tricksOfLine(terms: PlayTerms, played: readonly Card[], line: readonly Card[]): LineTrick[] {
  const { finished } = progressOf(terms, [...played, ...line]);
  return finished.slice(Math.floor(played.length / 4)).map((trick) => {
    const cards = bySeat((seat) => trick.cards[(seatIndex(seat) - seatIndex(trick.leader) + 4) % 4] as Card);
    const [winner, suit] = [trick.winner as Seat, suitOf(cards[trick.leader])];
    return { leader: trick.leader, winner, suit, cards, isRuffed: suitOf(cards[winner]) !== suit };
  });
}
