import { bitOf, FOUR, holdingAt, suitIndexOf } from '@tenace/domain';
import { at, changed, type Hands } from './counts.ts';

/** What stays the same however the play goes. */
export interface Terms {
  /** 4 at no trumps. */
  readonly trumps: number;
  /** The seats whose cards the claimer chooses. Everyone else, a defender's partner too, plays to sink the claim. */
  readonly own: readonly number[];
  readonly hidden: readonly number[];
}

/** The rest of the play, as the claimer sees it. */
export interface Ending {
  readonly terms: Terms;
  /** Hidden seats have nothing here. */
  readonly seen: Hands;
  /** The hidden seats' cards, by suit. */
  readonly pool: readonly number[];
  readonly leader: number;
  readonly trick: readonly number[];
  /** Tricks, the current one included: those that remain, and those that the claimer's side must take. */
  readonly left: number;
  readonly need: number;
}

/** What the claimer knows of how the pool is divided. */
export interface Unseen {
  /** Each card worth trying from the hidden seat on turn, with what is known once it appears. */
  plays(ending: Ending): [card: number, known: Unseen][];
  /** The most cards of a suit that a hidden seat may hold. */
  longest(ending: Ending, seat: number, suit: number): number;
  /** Possible layouts of all four hands, among them those most likely to sink a claim. */
  worstLayouts(ending: Ending): Hands[];
  /** Whether only one layout is possible. */
  readonly certain: boolean;
  /**
   * Whether defenders who cannot win a trick are taken to throw their lowest card. That leaves far less to search, but
   * the pool's ranks are then only upper bounds. A line found so is safe; a failure shows nothing.
   */
  readonly isRough: boolean;
  /** The same for the same knowledge, between tricks. */
  key(ending: Ending): string;
}

export const turnOf = ({ leader, trick }: Ending): number => (leader + trick.length) & 3;

export const isOurSide = ({ own }: Terms, seat: number): boolean => (seat & 1) === (at(own, 0) & 1);

export const isDeclaring = ({ own }: Terms): boolean => own.length === 2;

export const beats = (card: number, best: number, trumps: number): boolean =>
  suitIndexOf(card) === suitIndexOf(best) ? card < best : suitIndexOf(card) === trumps;

/** The card that holds a trick so far. */
export const bestOf = (trick: readonly number[], trumps: number): number =>
  trick.reduce((best, card) => (beats(card, best, trumps) ? card : best));

/** -1 when a lead is due. */
export const suitLed = ({ trick }: Ending): number => (trick.length > 0 ? suitIndexOf(at(trick, 0)) : -1);

/** The suits from which a seat may play (Law 44C). */
export function playableSuits(ending: Ending, hands: Hands, seat: number): readonly number[] {
  const led = suitLed(ending);
  return led >= 0 && holdingAt(hands, seat, led) ? [led] : FOUR;
}

/** The cards of a suit whose rank still matters: those in the hands, and the one that holds the trick. */
export function liveCards({ seen, pool, trick, terms }: Ending, suit: number): number {
  let live = at(pool, suit);
  for (const seat of FOUR) live |= holdingAt(seen, seat, suit);
  const best = trick.length > 0 ? bestOf(trick, terms.trumps) : -1;
  return best >= 0 && suitIndexOf(best) === suit ? live | bitOf(best) : live;
}

/** The cards of a suit in the hands that the claimer does not play. */
export function othersCards({ seen, pool, terms }: Ending, suit: number): number {
  let cards = at(pool, suit);
  for (const seat of FOUR) if (!terms.own.includes(seat)) cards |= holdingAt(seen, seat, suit);
  return cards;
}

export function afterCard(ending: Ending, card: number): Ending {
  const { terms, leader, left, need } = ending;
  const seat = turnOf(ending);
  const suit = suitIndexOf(card);
  const hidden = terms.hidden.includes(seat);
  const seen = hidden ? ending.seen : changed(ending.seen, 4 * seat + suit, -bitOf(card));
  const pool = hidden ? changed(ending.pool, suit, -bitOf(card)) : ending.pool;
  const trick = [...ending.trick, card];
  if (trick.length < 4) return { terms, seen, pool, leader, trick, left, need };
  const winner = (leader + trick.indexOf(bestOf(trick, terms.trumps))) & 3;
  return {
    terms,
    seen,
    pool,
    leader: winner,
    trick: [],
    left: left - 1,
    need: need - Number(isOurSide(terms, winner)),
  };
}

/** Who else might win the trick that `card` completes, if the defenders' cards are lower than they seem. */
export function otherWinners({ trick: before, leader, terms }: Ending, card: number): number[] {
  const trick = [...before, card];
  const best = bestOf(trick, terms.trumps);
  const seatOf = (each: number): number => (leader + trick.indexOf(each)) & 3;
  if (isOurSide(terms, seatOf(best))) return [];
  const rivals = trick.filter((each) => each !== best && suitIndexOf(each) === suitIndexOf(best));
  const ourBest = Math.min(...rivals.filter((each) => isOurSide(terms, seatOf(each))));
  return rivals.filter((each) => each === ourBest || !isOurSide(terms, seatOf(each))).map(seatOf);
}

/** The same for endings, between tricks, that differ only in which cards have gone. */
export function keyOf({ seen, pool, leader, need }: Ending): string {
  const codes = [4 * need + leader];
  for (const suit of FOUR) {
    let owners = 0;
    for (let bit = 1; bit < 1 << 13; bit *= 2) {
      if (at(pool, suit) & bit) owners = 6 * owners + 5;
      else for (let seat = 0; seat < 4; seat++) if (at(seen, 4 * seat + suit) & bit) owners = 6 * owners + seat + 1;
    }
    codes.push(Math.floor(owners / 2 ** 30), (owners >> 15) & 0x7fff, owners & 0x7fff);
  }
  return String.fromCharCode(...codes);
}
