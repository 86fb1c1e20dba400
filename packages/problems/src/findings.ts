import { type Card, type Contract, type Deal, holdingOf, type Seat, type Suit } from '@tenace/domain';

/** The best choice's figure, and then the natural one's. */
export type Pair<T> = readonly [T, T];

/** The least and the most. */
export type Span = readonly [number, number];

/** Something that South can count. `bySuit` is in the order of `SUITS`. */
export type Count =
  /** As the trick began, in declarer's two hands. */
  | { readonly of: 'top-tricks'; readonly bySuit: readonly number[] }
  /** As the trick began, in the hand with the longer trumps, if suits break evenly and nothing is finessed or ruffed. */
  | { readonly of: 'losers'; readonly seat: Seat; readonly bySuit: readonly number[] }
  /** What the two hidden hands still hold of a suit. `seat` has them all, once the other has shown out. */
  | {
      readonly of: 'unseen';
      readonly suit: Suit;
      readonly cards: number;
      readonly top: readonly Card[];
      readonly seat?: Seat;
    }
  /** What a seat's calls promise that it was dealt. */
  | { readonly of: 'length'; readonly seat: Seat; readonly suit: Suit; readonly least: number }
  /** The high-card points that a seat's calls usually show. */
  | { readonly of: 'points'; readonly seat: Seat; readonly span: Span };

/** Something about a hidden hand, as it was dealt. */
export type Clue =
  | { readonly seat: Seat; readonly card: Card }
  | { readonly seat: Seat; readonly suit: Suit; readonly least: number }
  | { readonly seat: Seat; readonly suit: Suit; readonly most: number };

export function isTrueOf(clue: Clue, dealt: Deal): boolean {
  if ('card' in clue) return dealt[clue.seat].includes(clue.card);
  const { length } = holdingOf(dealt[clue.seat], clue.suit);
  return 'least' in clue ? length >= clue.least : length <= clue.most;
}

/** Where the extra trick comes from: South's side wins more of a kind, or the opponents win fewer. */
export interface Source {
  readonly isOurs: boolean;
  readonly kind: Suit | 'ruff';
}

/** What a theme is about, where the two choices do not say. Each theme's detector says what its fields mean. */
export interface Detail {
  readonly card?: Card;
  readonly also?: Card;
  readonly seat?: Seat;
  readonly suit?: Suit;
}

interface SharedFindings {
  /** The IMPs that the best choice gains on average, to one decimal place. */
  readonly gain: number;
  readonly counts: readonly Count[];
}

export interface CardFindings extends SharedFindings {
  /** The percentage of layouts on which South's side makes or beats the contract. */
  readonly chances: Pair<number>;
  /** These hold together on most of the layouts where the best card gains, and on far fewer of the others. */
  readonly when: readonly Clue[];
  readonly source?: Source;
  readonly detail?: Detail;
  /** The rest of the real deal with best play by both sides, as `packLine` writes it. */
  readonly lines: Pair<string>;
}

/** Where a call most often leads. */
export interface Destination {
  /** Null when the board is passed out. */
  readonly contract: Pick<Contract, 'level' | 'strain'> | null;
  readonly isOurs: boolean;
  /** Percentages: of the deals that fit, those that end there; and of those, the ones on which it makes. */
  readonly share: number;
  readonly makes: number;
}

/** How the real deal ends. Both are null when it is passed out. */
export interface Ending {
  readonly contract: Contract | null;
  readonly tricks: number | null;
}

export interface CallFindings extends SharedFindings {
  readonly destinations: Pair<Destination>;
  readonly endings: Pair<Ending>;
}

/** What mining found out about a problem, from which its explanation is written. */
export type Findings = CardFindings | CallFindings;
