import { FOUR, lowestBit, type Random, randomBelow, randomItem } from '@tenace/domain';
import type { RuleCondition } from '@tenace/rules';
import { boundOf, PACK_POINTS } from './bounds.ts';
import { ANY_HOLDING, type HoldingLists, holdingsAllowed } from './holdings.ts';

/** For each count of points, how many ways there are to hold it. */
type Ways = readonly number[];

/** Some suit lengths, and the ways to hold points in each suit, in both majors and in both minors. */
interface Pattern {
  readonly lengths: readonly number[];
  readonly suits: readonly Ways[];
  readonly majors: Ways;
  readonly minors: Ways;
}

const WHOLE_SUIT = (1 << 13) - 1;

function together(one: Ways, other: Ways): number[] {
  const ways = new Array<number>(one.length + other.length - 1).fill(0);
  for (let first = 0; first < one.length; first++)
    for (let second = 0; second < other.length; second++)
      (ways[first + second] as number) += (one[first] as number) * (other[second] as number);
  return ways;
}

/** The first part's share of `points`, drawn in proportion to the ways of holding it. */
function shareOf(points: number, one: Ways, other: Ways, random: Random): number {
  let share = 0;
  let total = 0;
  for (let first = Math.max(0, points - other.length + 1); first <= Math.min(points, one.length - 1); first++)
    total += (one[first] as number) * (other[points - first] as number);
  for (let left = random() * total, first = 0; first < one.length && left >= 0; first++) {
    const ways = (one[first] as number) * (other[points - first] ?? 0);
    if (ways > 0) share = first;
    left -= ways;
  }
  return share;
}

function* lengthsAddingTo(cards: number): Generator<number[]> {
  for (let spades = 0; spades <= 13; spades++)
    for (let hearts = 0; hearts <= 13; hearts++)
      for (let diamonds = 0; diamonds <= 13; diamonds++) {
        const clubs = cards - spades - hearts - diamonds;
        if (clubs >= 0 && clubs <= 13) yield [spades, hearts, diamonds, clubs];
      }
}

/** Shares the cards of four masks equally among `seats`. */
function shareOut(masks: readonly number[], seats: readonly number[], into: number[], random: Random): void {
  const room = seats.map(() => 13);
  let left = 13 * seats.length;
  for (const suit of FOUR) {
    for (let rest = masks[suit] as number; rest; rest &= rest - 1) {
      let taker = 0;
      for (let place = seats.length > 1 ? randomBelow(left--, random) : 0; place >= (room[taker] as number); taker++)
        place -= room[taker] as number;
      (room[taker] as number)--;
      (into[4 * (seats[taker] as number) + suit] as number) |= lowestBit(rest);
    }
  }
}

/**
 * One seat, or two taken together, whose cards are built and not waited for. It counts every way in which they can
 * have lengths and points that the order allows, and draws each equally often.
 */
export class SeatGroup {
  /** The share of all deals that it can draw. Every deal that fits the order is among them. */
  readonly share: number;
  readonly #seats: readonly number[];
  readonly #others: readonly number[];
  readonly #holdings: readonly HoldingLists[];
  /** Each has the number of ways in it and in all before it. */
  readonly #choices: { readonly pattern: Pattern; readonly points: number; readonly upTo: number }[] = [];

  constructor(order: RuleCondition, seats: readonly number[]) {
    const [seat = 0] = seats;
    this.#seats = seats;
    this.#others = FOUR.filter((each) => !seats.includes(each));
    this.#holdings = FOUR.map((suit) => (seats.length === 1 ? holdingsAllowed(order, seat, suit) : ANY_HOLDING));
    const counts = this.#holdings.map((byLength) => byLength.map((lists) => lists.map((list) => list.length)));
    const bound = boundOf(order, seats);
    let upTo = 0;
    for (const lengths of lengthsAddingTo(13 * seats.length)) {
      const suits = lengths.map((length, suit) => counts[suit]?.[length] as Ways) as [Ways, Ways, Ways, Ways];
      const pattern = { lengths, suits, majors: together(suits[0], suits[1]), minors: together(suits[2], suits[3]) };
      const ways = together(pattern.majors, pattern.minors);
      const mayHold = bound(lengths);
      for (let points = 0; points <= PACK_POINTS; points++) {
        if (ways[points] === 0 || !mayHold(points)) continue;
        upTo += ways[points] as number;
        this.#choices.push({ pattern, points, upTo });
      }
    }
    for (let card = 0; card < 13 * seats.length; card++) upTo *= (card + 1) / (52 - card);
    this.share = upTo;
  }

  /** Sixteen masks, as in `Holdings`. The share must not be 0. */
  draw(random: Random): number[] {
    const { pattern, points } = this.#choose(random);
    const [spades, hearts, diamonds, clubs] = pattern.suits as [Ways, Ways, Ways, Ways];
    const inMajors = shareOf(points, pattern.majors, pattern.minors, random);
    const inSpades = shareOf(inMajors, spades, hearts, random);
    const inDiamonds = shareOf(points - inMajors, diamonds, clubs, random);
    const masks = [inSpades, inMajors - inSpades, inDiamonds, points - inMajors - inDiamonds].map((held, suit) =>
      randomItem(this.#holdings[suit]?.[pattern.lengths[suit] as number]?.[held] as number[], random),
    );
    const holdings = new Array<number>(16).fill(0);
    shareOut(masks, this.#seats, holdings, random);
    shareOut(
      masks.map((mask) => WHOLE_SUIT & ~mask),
      this.#others,
      holdings,
      random,
    );
    return holdings;
  }

  #choose(random: Random): { readonly pattern: Pattern; readonly points: number } {
    const choices = this.#choices;
    const drawn = random() * (choices.at(-1)?.upTo ?? 0);
    let [low, high] = [0, choices.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((choices[middle]?.upTo as number) > drawn) high = middle;
      else low = middle + 1;
    }
    return choices[low] as (typeof choices)[number];
  }
}
