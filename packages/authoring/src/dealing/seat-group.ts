import { FOUR, type Random, randomItem } from '@tenace/domain';
import type { RuleCondition } from '@tenace/rules';
import { boundOf, PACK_POINTS } from './bounds.ts';
import { type HoldingLists, holdingsAllowed } from './holdings.ts';
import { handsFrom, Lots } from './lots.ts';

/** For each count of points, how many ways there are to hold it. */
type Ways = readonly number[];

/** Some suit lengths, and the ways to hold points in each suit, in both majors and in both minors. */
interface Pattern {
  readonly lengths: readonly number[];
  readonly suits: readonly Ways[];
  readonly majors: Ways;
  readonly minors: Ways;
}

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

/**
 * One seat, or two taken together, whose cards are built and not waited for. It counts every way in which they can
 * have lengths and points that the order allows, and draws each equally often.
 */
export class SeatGroup {
  /** The share of all deals that it can draw. Every deal that fits the order is among them. */
  readonly share: number;
  readonly seats: readonly number[];
  readonly #holdings: readonly HoldingLists[];
  readonly #choices: Lots<{ readonly pattern: Pattern; readonly points: number }> = new Lots();

  constructor(order: RuleCondition, seats: readonly number[]) {
    this.seats = seats;
    this.#holdings = FOUR.map((suit) => holdingsAllowed(order, seats, suit));
    const counts = this.#holdings.map((byLength) => byLength.map((lists) => lists.map((list) => list.length)));
    const bound = boundOf(order, seats);
    for (const lengths of lengthsAddingTo(13 * seats.length)) {
      const suits = lengths.map((length, suit) => counts[suit]?.[length] as Ways) as [Ways, Ways, Ways, Ways];
      const pattern = { lengths, suits, majors: together(suits[0], suits[1]), minors: together(suits[2], suits[3]) };
      const ways = together(pattern.majors, pattern.minors);
      const mayHold = bound(lengths);
      for (let points = 0; points <= PACK_POINTS; points++)
        if (ways[points] !== 0 && mayHold(points)) this.#choices.add({ pattern, points }, ways[points] as number);
    }
    this.share = this.#choices.ways / handsFrom(52, 13 * seats.length);
  }

  /** The least and the most that it can draw: of each suit, and then of points. */
  get spans(): { readonly least: number; readonly most: number }[] {
    const spans = Array.from({ length: 5 }, () => ({ least: Infinity, most: 0 }));
    for (const { pattern, points } of this.#choices.items) {
      for (const [index, span] of spans.entries()) {
        const held = pattern.lengths[index] ?? points;
        span.least = Math.min(span.least, held);
        span.most = Math.max(span.most, held);
      }
    }
    return spans;
  }

  /** Puts the seats' cards `into` four masks. The share must not be 0. */
  draw(into: Uint16Array, random: Random): void {
    const { pattern, points } = this.#choices.draw(random);
    const { suits, lengths } = pattern;
    const inMajors = shareOf(points, pattern.majors, pattern.minors, random);
    const inSpades = shareOf(inMajors, suits[0] as Ways, suits[1] as Ways, random);
    const inDiamonds = shareOf(points - inMajors, suits[2] as Ways, suits[3] as Ways, random);
    const held = [inSpades, inMajors - inSpades, inDiamonds, points - inMajors - inDiamonds];
    for (let suit = 0; suit < 4; suit++) {
      const masks = this.#holdings[suit]?.[lengths[suit] as number]?.[held[suit] as number];
      into[suit] = randomItem(masks as number[], random);
    }
  }
}
