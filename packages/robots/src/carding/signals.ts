import {
  beats,
  type Card,
  type Carding,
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
import { highest, isHonour, lowest } from '../holdings.ts';
import { canRuff, type Knowledge } from '../knowledge.ts';

/** What a defender's spot card says. `suit` is the card's own. */
export type Signal =
  | { readonly agreement: 'attitude'; readonly suit: Suit; readonly encourages: boolean }
  | { readonly agreement: 'count'; readonly suit: Suit; readonly isEven: boolean }
  | { readonly agreement: 'first-discard'; readonly suit: Suit; readonly encourages: boolean; readonly asksFor?: Suit }
  | { readonly agreement: 'suit-preference'; readonly suit: Suit; readonly asksFor: Suit };

/** What everyone knows at a turn to play. */
export type OpenPlay = Pick<Knowledge, 'contract' | 'trumps' | 'finished' | 'current' | 'turn'>;

/** A defender's turn, with the cards that remain in that hand. */
export interface Signaller extends OpenPlay {
  readonly carding: Carding;
  readonly held: Hand;
  /** On lead: partner is expected to ruff. */
  readonly givesRuff?: boolean;
}

export interface SignalCard {
  readonly card: Card;
  readonly signal: Signal;
  readonly isTrue: boolean;
}

const QUEEN = 12;

export const isFirstRound = ({ finished }: OpenPlay, suit: Suit): boolean =>
  finished.every(({ cards }) => suitOf(cards[0] as Card) !== suit);

export const hasDiscarded = ({ finished, turn, trumps }: OpenPlay): boolean =>
  finished.some(({ leader, cards }) =>
    cards.some(
      (card, step) => seatAfter(leader, step) === turn && ![suitOf(cards[0] as Card), trumps].includes(suitOf(card)),
    ),
  );

/** The side suits besides `suit` and the one led, higher first. */
function otherSuits({ trumps, current }: OpenPlay, suit: Suit): Suit[] {
  const led = suitOf(current.cards[0] ?? `${suit}A`);
  return SUITS.filter((other) => other !== suit && other !== trumps && other !== led);
}

/** With no two suits to choose between, or no two cards to choose from, a card asks for nothing. */
function preferenceOf(play: OpenPlay, card: Card, spots: Hand): { asksFor?: Suit } {
  const [higher, lower] = otherSuits(play, suitOf(card));
  return higher && lower && spots.length > 1 ? { asksFor: card === lowest(spots) ? lower : higher } : {};
}

const isOdd = (card: Card): boolean => rankValue(card) % 2 === 1;

function discardSignal(play: Signaller, card: Card, spots: Hand): Signal | null {
  const { discards, attitude } = play.carding;
  const about = { agreement: 'first-discard', suit: suitOf(card) } as const;
  if (discards === 'lavinthal') return { ...about, encourages: false, ...preferenceOf(play, card, spots) };
  if (discards === 'standard')
    return spots.length > 1
      ? { ...about, encourages: (card === lowest(spots)) === (attitude === 'upside-down') }
      : null;
  if (isOdd(card)) return { ...about, encourages: true };
  const evens = spots.filter((spot) => !isOdd(spot));
  return { ...about, encourages: false, ...preferenceOf(play, card, evens) };
}

/** `spots` are the cards of the suit that could be spent on a signal. Any but the lowest is a high one. */
function signalOf(play: Signaller, card: Card, spots: Hand): Signal | null {
  const suit = suitOf(card);
  const { cards } = play.current;
  const [led] = cards;
  if (!led) {
    const { asksFor } = play.givesRuff ? preferenceOf(play, card, spots) : {};
    return asksFor ? { agreement: 'suit-preference', suit, asksFor } : null;
  }
  if (suit !== suitOf(led)) return hasDiscarded(play) ? null : discardSignal(play, card, spots);
  if (spots.length < 2 || !isFirstRound(play, suit)) return null;
  const isLow = card === lowest(spots);
  return cards.length === 2
    ? { agreement: 'attitude', suit, encourages: isLow === (play.carding.attitude === 'upside-down') }
    : { agreement: 'count', suit, isEven: isLow === (play.carding.count === 'upside-down') };
}

/** A top honour, one that touches partner's, or a doubleton that can ruff the third round. */
function likesLead({ trumps, current }: OpenPlay, holding: Hand): boolean {
  const [led, top] = [rankValue(current.cards[0] as Card), rankValue(highest(holding))];
  if (trumps !== null && holding.length === 2 && led > QUEEN) return true;
  return top >= QUEEN || (isHonour(highest(holding)) && (Math.abs(top - led) === 1 || (!trumps && led - top === 2)));
}

function isBestReturn(play: Signaller, suit: Suit, asked: Suit): boolean {
  const strengthOf = (each: Suit): number =>
    highCardPoints(holdingOf(play.held, each)) + (play.held.includes(`${each}A`) ? 10 : 0);
  return otherSuits(play, suit).every((other) => strengthOf(other) <= strengthOf(asked));
}

function isTrue(play: Signaller, signal: Signal, holding: Hand): boolean {
  if (signal.agreement === 'count') return signal.isEven === (holding.length % 2 === 0);
  if (signal.agreement === 'attitude') return signal.encourages === likesLead(play, holding);
  if (signal.asksFor && !isBestReturn(play, signal.suit, signal.asksFor)) return false;
  return signal.agreement === 'suit-preference' || signal.encourages === rankValue(highest(holding)) > QUEEN;
}

/**
 * The cards of one suit that would say something now, the clearest first: the lowest, then the others from the top.
 * Trumps, honours and a card that tries to win the trick say nothing.
 */
export function signalCards(play: Signaller, suit: Suit): SignalCard[] {
  if (suit === play.trumps) return [];
  const { cards } = play.current;
  const { strain } = play.contract;
  const contests = (card: Card): boolean =>
    cards.length > 1 && beats(card, cards[winningIndex(cards, strain)] as Card, strain);
  const holding = holdingOf(play.held, suit);
  const spots = holding.filter((card) => !isHonour(card) && !contests(card));
  return [...spots.slice(-1), ...spots.slice(0, -1)].flatMap((card) => {
    const signal = signalOf(play, card, spots);
    return signal ? [{ card, signal, isTrue: isTrue(play, signal, holding) }] : [];
  });
}

/**
 * The true signals that a defender could give in place of `card`, best first. A first discard
 * may have to come from another suit. `expectsRuff` says that partner is likely to ruff, though not yet known to.
 */
export function signalsInPlaceOf(known: Knowledge, card: Card, expectsRuff: boolean = false): SignalCard[] {
  const suit = suitOf(card);
  if (known.declaring) return [];
  const play = { ...known, givesRuff: expectsRuff || canRuff(known, getPartner(known.turn), suit) };
  const own = signalCards(play, suit);
  const plain = own.find((each) => each.card === card);
  if (!plain) return [];
  const others = plain.signal.agreement === 'first-discard' ? otherSuits(play, suit) : [];
  return [...own, ...others.flatMap((other) => signalCards(play, other))].filter((each) => each.isTrue);
}
