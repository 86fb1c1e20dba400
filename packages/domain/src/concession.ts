import { contractOf } from './auction.ts';
import { type Board, remainingCards } from './board.ts';
import { type Contract, trumpsOf } from './calls.ts';
import { cardIndex, SUITS } from './cards.ts';
import {
  bitOf,
  bitsAbove,
  cardAt,
  FOUR,
  highestBit,
  holdingAt,
  lowestBit,
  masksOf,
  sequencesOf,
  suitIndexOf,
} from './masks.ts';
import { progressOf } from './play.ts';
import { bySeat, type Seat, seatIndex } from './seats.ts';

/** Keeps the search to a few milliseconds. What has not been proved by then stays conceded. */
const MOST_POSITIONS = 20_000;

const NOTRUMP = 4;

/** The ace, king, queen and jack. */
const COURT = 0b1111 << 9;

/** Looks for a normal line of play, however careless, that holds one side to so many tricks. */
class WorstPlay {
  readonly #hands: number[];
  readonly #trumps: number;
  /** The number of either of the side's seats. */
  readonly #seat: number;
  /** By the position at the start of a trick: the side is known to take at least this many from there. */
  readonly #proved: Map<string, number> = new Map();
  #positions: number = 0;

  constructor(hands: number[], trumps: number, seat: number) {
    this.#hands = hands;
    this.#trumps = trumps;
    this.#seat = seat;
  }

  /** Those of the side's trumps that would win even if each of the opponents' higher ones captured one. */
  sureTrumps(trick: readonly number[]): number {
    const onTable = trick.reduce((mask, card) => mask | (suitIndexOf(card) === this.#trumps ? bitOf(card) : 0), 0);
    const sureIn = (seat: number): number => {
      let theirs = this.#opponents(this.#trumps) | onTable;
      let sure = 0;
      for (let ours = this.#holding(seat, this.#trumps); ours; ours -= highestBit(ours)) {
        if (highestBit(theirs) > highestBit(ours)) theirs -= highestBit(theirs);
        else sure++;
      }
      return sure;
    };
    return Math.max(sureIn(this.#seat), sureIn(this.#seat + 2));
  }

  /** Whether the side can be held to `most` tricks, this one included. True too once the search is out of room. */
  holdsTo(most: number, leader: number, trick: readonly number[], left: number): boolean {
    if (most < 0) return false;
    if (most >= left || ++this.#positions > MOST_POSITIONS) return true;
    if (trick.length === 4) {
      const winner = (leader + this.#winningPlace(trick)) & 3;
      return this.holdsTo(most - Number(this.#isOurs(winner)), winner, [], left - 1);
    }
    if (trick.length > 0) return this.#anyCardHoldsTo(most, leader, trick, left);

    if (this.sureTrumps([]) > most || this.#hasOnlyWinners(leader)) return false;
    const key = String.fromCharCode(leader, ...this.#hands);
    if ((this.#proved.get(key) ?? 0) > most) return false;
    const held = this.#anyCardHoldsTo(most, leader, [], left);
    if (!held) this.#proved.set(key, most + 1);
    return held;
  }

  #anyCardHoldsTo(most: number, leader: number, trick: readonly number[], left: number): boolean {
    const seat = (leader + trick.length) & 3;
    return this.#choices(seat, trick).some((card) => {
      const at = 4 * seat + suitIndexOf(card);
      const before = this.#hands[at] as number;
      this.#hands[at] = before - bitOf(card);
      const held = this.holdsTo(most, leader, [...trick, card], left);
      this.#hands[at] = before;
      return held;
    });
  }

  /** One card of each sequence that may be played. */
  #choices(seat: number, trick: readonly number[]): number[] {
    const led = trick[0] === undefined ? NOTRUMP : suitIndexOf(trick[0]);
    const suits = this.#holding(seat, led) ? [led] : FOUR;
    const cards = suits.flatMap((suit) => {
      const held = [1, 2, 3].reduce((mask, step) => mask | this.#holding(seat + step, suit), 0);
      const others = trick.reduce((mask, card) => mask | (suitIndexOf(card) === suit ? bitOf(card) : 0), held);
      const holding = this.#holding(seat, suit);
      // What is normal with a small card may not be with an honour that touches it.
      const groups = this.#isOurs(seat) ? [holding & ~COURT, holding & COURT] : [holding];
      return groups.flatMap((group) => sequencesOf(group, others)).map((sequence) => cardAt(suit, lowestBit(sequence)));
    });
    return this.#isOurs(seat) ? cards.filter((card) => !this.#throwsAway(seat, card, trick, suits)) : cards;
  }

  /** An honour goes on a trick that it cannot win, in place of a lower card of its suit or, if it is a winner, of a spare. */
  #throwsAway(seat: number, card: number, trick: readonly number[], suits: readonly number[]): boolean {
    if (!(bitOf(card) & COURT) || this.#winningPlace([...trick, card]) === trick.length) return false;
    const lowest = (suit: number): number => lowestBit(this.#holding(seat, suit));
    const canSpare = (suit: number): boolean =>
      lowest(suit) > 0 && (!(lowest(suit) & COURT) || lowest(suit) < highestBit(this.#opponents(suit)));
    const suit = suitIndexOf(card);
    return bitOf(card) > lowest(suit) || (!canSpare(suit) && suits.some(canSpare));
  }

  #winningPlace(trick: readonly number[]): number {
    const suits = trick.map(suitIndexOf);
    const suit = suits.includes(this.#trumps) ? this.#trumps : suits[0];
    // Within a suit, the higher card has the lower number.
    return trick.indexOf(Math.min(...trick.filter((_, place) => suits[place] === suit)));
  }

  /** The side has the lead, and cannot lose it: either both its hands are high, or the leader's is and must stay on lead. */
  #hasOnlyWinners(leader: number): boolean {
    if (!this.#isOurs(leader) || this.#opponents(this.#trumps)) return false;
    const isHigh = (seat: number): boolean =>
      FOUR.every((suit) => bitsAbove(this.#holding(seat, suit), this.#opponents(suit)) === this.#holding(seat, suit));
    const mayOvertake = (suit: number): boolean =>
      this.#holding(leader, suit) > 0 &&
      highestBit(this.#holding(leader + 2, suit)) > lowestBit(this.#holding(leader, suit));
    return (
      isHigh(leader) && (isHigh(leader + 2) || !(this.#holding(leader + 2, this.#trumps) || FOUR.some(mayOvertake)))
    );
  }

  #holding(seat: number, suit: number): number {
    return holdingAt(this.#hands, seat & 3, suit);
  }

  #opponents(suit: number): number {
    return this.#holding(this.#seat + 1, suit) | this.#holding(this.#seat + 3, suit);
  }

  #isOurs(seat: number): boolean {
    return ((seat ^ this.#seat) & 1) === 0;
  }
}

/**
 * Law 71: how many of the remaining tricks, the current one included, the side of `seat` could not lose. Normal play
 * includes careless and inferior play, so a trick counts only if it is won however all four hands are played, short of
 * the side's throwing an honour away.
 */
export function unlosableTricks(board: Board, seat: Seat): number {
  const contract = contractOf(board) as Contract;
  const { finished, current } = progressOf(contract, board.played);
  const trumps = trumpsOf(contract.strain);
  const hands = masksOf(bySeat((each) => remainingCards(board, each)));
  const play = new WorstPlay(hands, trumps ? SUITS.indexOf(trumps) : NOTRUMP, seatIndex(seat));
  const trick = current.cards.map(cardIndex);
  let sure = play.sureTrumps(trick);
  while (!play.holdsTo(sure, seatIndex(current.leader), trick, 13 - finished.length)) sure++;
  return sure;
}
