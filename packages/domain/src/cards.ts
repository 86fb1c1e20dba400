import type { Seat } from './seats.ts';

/** In the order that hands are written. */
export const SUITS = ['S', 'H', 'D', 'C'] as const;
export type Suit = (typeof SUITS)[number];

/** Highest first, as holdings are written. */
export const RANKS = ['A', 'K', 'Q', 'J', 'T', '9', '8', '7', '6', '5', '4', '3', '2'] as const;
export type Rank = (typeof RANKS)[number];

export type Card = `${Suit}${Rank}`;
export type Hand = readonly Card[];
export type Deal = Readonly<Record<Seat, Hand>>;

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: '♠', H: '♥', D: '♦', C: '♣' };
export const SUIT_NAMES: Readonly<Record<Suit, string>> = { S: 'spades', H: 'hearts', D: 'diamonds', C: 'clubs' };

/** The 52 cards, in the order that hands are written. */
export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${suit}${rank}`));

const CARDS: ReadonlySet<string> = new Set(PACK);

export const isCard = (text: string): text is Card => CARDS.has(text);

/** By character code, what a suit or a rank adds to a card's place: much faster than a map of cards. */
const OFFSETS = new Uint8Array(128);
for (const [index, suit] of SUITS.entries()) OFFSETS[suit.charCodeAt(0)] = 13 * index;
for (const [index, rank] of RANKS.entries()) OFFSETS[rank.charCodeAt(0)] = index;

/** The card's place in `PACK`. */
export const cardIndex = (card: Card): number =>
  (OFFSETS[card.charCodeAt(0)] as number) + (OFFSETS[card.charCodeAt(1)] as number);

export const suitOf = (card: Card): Suit => card[0] as Suit;

export const rankOf = (card: Card): Rank => card[1] as Rank;

/** 2 for the deuce, up to 14 for the ace. */
export const rankValue = (card: Card): number => 14 - (cardIndex(card) % 13);

export const sortCards = (cards: Hand): Card[] => [...cards].sort((a, b) => cardIndex(a) - cardIndex(b));

/** The cards held in one suit, highest first. */
export const holdingOf = (hand: Hand, suit: Suit): Card[] => sortCards(hand.filter((card) => suitOf(card) === suit));

export const highCardPoints = (hand: Hand): number =>
  hand.reduce((points, card) => points + Math.max(0, rankValue(card) - 10), 0);

export const withoutCards = (hand: Hand, gone: readonly Card[]): Card[] => hand.filter((card) => !gone.includes(card));

export const bySuit = <T>(valueFor: (suit: Suit) => T): Record<Suit, T> => ({
  S: valueFor('S'),
  H: valueFor('H'),
  D: valueFor('D'),
  C: valueFor('C'),
});
