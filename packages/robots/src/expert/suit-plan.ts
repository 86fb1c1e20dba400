import {
  bitOf,
  type Card,
  cardIndex,
  getPartner,
  highestBit,
  holdingAt,
  holdingMask,
  lengthOf,
  lowestBit,
  SUITS,
  type Suit,
  seatIndex,
  sequencesOf,
  suitOf,
} from '@tenace/domain';
import { untilStopped } from '@tenace/solver';
import { type Knowledge, mayHold } from '../knowledge.ts';
import { totalWeight, type WeightedDeal } from '../sampler/spread.ts';
import type { Measure, Trial } from './evaluation.ts';
import { type Front, MOST_WORLDS } from './fronts.ts';
import { BlindSuit, LEADS, type Lie, openTricks, openTricksAfter, type Round, type SuitWorld } from './one-suit.ts';

/** With more missing, a suit has too many lies, and is seldom one that declarer plays for tricks. */
const MOST_MISSING = 8;
/** Positions for each suit, so that the result does not depend on the machine. */
const BUDGET = 40_000;
/** Until the layouts say otherwise, a trick in the suit is taken to be half a trick in the deal. */
const BEARING = { guess: 0.5, tricks: 0.5 } as const;
/** A guess that is put off may yet be settled by counting, so a card that keeps it open has a slight edge. */
const STILL_A_GUESS = 0.95;

/** Stands for any card of another suit, which leaves this one as it is. */
const ELSEWHERE = 0;

/**
 * The solver sees every card, and so never misguesses a suit. This plays one suit as declarer must, over all its lies
 * at their true chances, and says by how much the solver's results flatter each card. It also makes good any lie that
 * the few solved layouts have too often or too seldom.
 */
export class SuitPlan {
  readonly #suit: Suit;
  readonly #round: Round;
  readonly #ours: readonly [own: number, opposite: number];
  readonly #missing: number;
  readonly #equals: readonly number[];
  readonly #place: readonly [seat: number, suit: number];
  readonly #longest: number;
  /** Lies are known by the next defender's holding, made of the lowest of any equals. */
  readonly #weights = new Map<number, number>();
  readonly #open = new Map<number, number>();
  #counted = 0;
  #byTheBook: ReadonlyMap<Card, number> = new Map();
  #worlds: readonly SuitWorld[] | undefined;
  #search: BlindSuit | undefined;
  /** By card, and then by the tricks wanted less one; null if the search was too large. */
  readonly #fronts = new Map<number, readonly Front[] | null>();

  private constructor(known: Knowledge, suit: Suit, round: Round) {
    const own = holdingMask(known.held, suit);
    const opposite = holdingMask(mayHold(known, getPartner(known.turn), suit), suit);
    this.#suit = suit;
    this.#round = round;
    this.#ours = [own, opposite];
    this.#missing = holdingMask(known.unseen, suit);
    this.#equals = sequencesOf(this.#missing, own | opposite | round.ours);
    this.#place = [(seatIndex(known.turn) + 1) & 3, SUITS.indexOf(suit)];
    this.#longest = Math.max(lengthOf(own), lengthOf(opposite) + Number(round.played > 0));
  }

  /** For each suit that declarer is about to lead, or has just led towards this hand. */
  static all(known: Knowledge): SuitPlan[] {
    const [led, second, third] = known.current.cards;
    if (!known.declaring || (led && !second) || third) return [];
    const suits = SUITS.filter((suit) => {
      const missing = lengthOf(holdingMask(known.unseen, suit));
      return missing > 0 && missing <= MOST_MISSING && known.legal.filter((card) => suitOf(card) === suit).length > 1;
    });
    if (!led || !second) return suits.map((suit) => new SuitPlan(known, suit, LEADS[0]));
    const suit = suitOf(led);
    if (!suits.includes(suit) || (suitOf(second) !== suit && suitOf(second) === known.trumps)) return [];
    const round = { turn: 0, played: 2, ours: holdingMask([led], suit), theirs: holdingMask([second], suit) };
    return [new SuitPlan(known, suit, round)];
  }

  /** How much of `measure` each of `cards` owes, on a layout, to sight of this suit. `deals` may only grow. */
  flattery(
    trials: readonly Trial[],
    deals: readonly WeightedDeal[],
    cards: readonly Card[],
    measure: Measure,
  ): (trial: Trial, card: Card) => number {
    this.#count(deals);
    const values = this.#valuesOf(trials, measure);
    const blind = new Map(cards.map((card) => [card, this.#blindValue(this.#bitOf(card), values)]));
    if ([...blind.values()].includes(null)) return () => 0;
    const bearing = this.#bearingOf(trials) * (this.#round.played === 0 ? STILL_A_GUESS : 1);
    this.#byTheBook = new Map(cards.map((card) => [card, bearing * (blind.get(card) as number)]));
    return (trial, card) => bearing * ((values[this.#openOn(trial, card)] as number) - (blind.get(card) as number));
  }

  /** What each card was worth for this suit alone, by the latest `flattery`'s measure. */
  get byTheBook(): ReadonlyMap<Card, number> {
    return this.#byTheBook;
  }

  #count(deals: readonly WeightedDeal[]): void {
    for (const { dealt, weight } of deals.slice(this.#counted)) {
      const left = this.#leftIn(dealt);
      this.#weights.set(left, (this.#weights.get(left) ?? 0) + weight);
    }
    this.#counted = deals.length;
  }

  #leftIn(dealt: readonly number[]): number {
    const held = holdingAt(dealt, ...this.#place);
    let left = 0;
    for (let rest of this.#equals)
      for (let count = lengthOf(held & rest); count > 0; count--, rest -= lowestBit(rest)) left |= lowestBit(rest);
    return left;
  }

  #lieOf(left: number): Lie {
    return [this.#ours[0], left, this.#ours[1], this.#missing ^ left];
  }

  #bitOf(card: Card): number {
    return suitOf(card) === this.#suit ? bitOf(cardIndex(card)) : ELSEWHERE;
  }

  #openTricks(left: number, card: number): number {
    const key = (left << 13) | card;
    let tricks = this.#open.get(key);
    if (tricks === undefined) {
      const lie = this.#lieOf(left);
      tricks = card === ELSEWHERE ? openTricks(lie) : openTricksAfter(lie, this.#round, card);
      this.#open.set(key, tricks);
    }
    return tricks;
  }

  #openOn({ layout }: Trial, card: Card): number {
    return this.#openTricks(this.#leftIn(layout.dealt), this.#bitOf(card));
  }

  /** For each card solved on a layout that is in this suit: its tricks in the suit, and in the deal. */
  #resultsOn(trial: Trial): { inSuit: number; inDeal: number }[] {
    return (Object.entries(trial.tricks) as [Card, number][])
      .filter(([card]) => suitOf(card) === this.#suit)
      .map(([card, inDeal]) => ({ inSuit: this.#openOn(trial, card), inDeal }));
  }

  /** How far a trick in this suit is a trick in the deal, from 0 to 1: entries, ruffs or a discard may undo it. */
  #bearingOf(trials: readonly Trial[]): number {
    let [shared, spread] = [BEARING.guess * BEARING.tricks, BEARING.tricks];
    for (const results of trials.map((trial) => this.#resultsOn(trial))) {
      const mean = results.reduce((sum, { inSuit }) => sum + inSuit, 0) / results.length;
      for (const { inSuit, inDeal } of results) {
        shared += (inSuit - mean) * inDeal;
        spread += (inSuit - mean) ** 2;
      }
    }
    return Math.max(0, Math.min(1, shared / spread));
  }

  /** What each number of tricks in the suit is worth, given what the other suits bring on the layouts. */
  #valuesOf(trials: readonly Trial[], measure: Measure): number[] {
    const others = trials
      .map((trial) => {
        const results = this.#resultsOn(trial);
        const inSuit = Math.max(...results.map((each) => each.inSuit));
        const inDeal = Math.max(...results.map((each) => each.inDeal));
        return { tricks: inDeal - inSuit, weight: results.length > 0 ? trial.weight : 0 };
      })
      .filter(({ weight }) => weight > 0);
    const total = totalWeight(others);
    return Array.from({ length: this.#longest + 1 }, (_, won) =>
      others.reduce(
        (sum, { tricks, weight }) => sum + (weight / total) * measure(Math.max(0, Math.min(13, tricks + won))),
        0,
      ),
    );
  }

  #weightOf(set: number): number {
    const worlds = this.#worlds ?? [];
    return worlds.reduce(
      (sum, { bit, lie }) => sum + (set & bit ? (this.#weights.get(lie[1] as number) as number) : 0),
      0,
    );
  }

  /** The likeliest lies are searched. On the rest declarer is taken to guess right. */
  #blindValue(card: number, values: readonly number[]): number | null {
    const fronts = this.#frontsAfter(card);
    if (!fronts) return null;
    const searched = new Set(this.#worlds?.map(({ lie }) => lie[1]));
    let [sum, total] = [0, 0];
    for (const [left, weight] of this.#weights) {
      sum += weight * (values[searched.has(left) ? 0 : this.#openTricks(left, card)] as number);
      total += weight;
    }
    for (const [won, front] of fronts.entries())
      sum +=
        Math.max(...front.map((set) => this.#weightOf(set))) * ((values[won + 1] as number) - (values[won] as number));
    return sum / total;
  }

  #frontsAfter(bit: number): readonly Front[] | null {
    // Equals share one search.
    const run = sequencesOf(this.#ours[0], this.#missing | this.#round.theirs | this.#round.ours).find(
      (each) => each & bit,
    );
    const card = highestBit(run ?? ELSEWHERE);
    this.#worlds ??= [...this.#weights]
      .sort(([, one], [, other]) => other - one)
      .slice(0, MOST_WORLDS)
      .map(([left], index) => ({ bit: 1 << index, lie: this.#lieOf(left) }));
    this.#search ??= new BlindSuit((set) => this.#weightOf(set), BUDGET);
    const [worlds, search] = [this.#worlds, this.#search];
    const linesFor = (need: number): Front => {
      const hopeful = worlds.filter(({ lie }) => this.#openTricks(lie[1] as number, card) >= need);
      if (hopeful.length === 0) return [0];
      return card === ELSEWHERE ? search.lines(hopeful, need) : search.after(hopeful, this.#round, card, need);
    };
    if (!this.#fronts.has(card))
      this.#fronts.set(
        card,
        untilStopped(() => Array.from({ length: this.#longest }, (_, won) => linesFor(won + 1))),
      );
    return this.#fronts.get(card) ?? null;
  }
}
