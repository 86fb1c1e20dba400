import { highestBit, lengthOf, lowestBit, sequencesOf } from '@tenace/domain';
import { SearchStopped } from '@tenace/solver';
import { LRUCache } from 'lru-cache';
import { againstEveryCard, bestOfLines, type Front, setOf, type World } from './fronts.ts';

// One suit on its own, as books on suit combinations take it: declarer leads every round, from either hand, and the
// defenders play as well as they can. A card is its bit in a holding.

/** The four holdings, clockwise. Declarer's side has the even places. */
export type Lie = readonly number[];

/** A round of the suit. */
export interface Round {
  readonly turn: number;
  /** How many hands have played to it. */
  readonly played: number;
  /** The best card so far from declarer's side, and from the defenders. */
  readonly ours: number;
  readonly theirs: number;
}

export interface SuitWorld extends World {
  readonly lie: Lie;
}

export const LEADS: readonly [Round, Round] = [
  { turn: 0, played: 0, ours: 0, theirs: 0 },
  { turn: 2, played: 0, ours: 0, theirs: 0 },
];

const at = (lie: Lie, place: number): number => lie[place & 3] as number;

const isOurs = ({ turn }: Round): boolean => turn % 2 === 0;

function roundAfter(round: Round, card: number): Round {
  const { turn, played, ours, theirs } = round;
  const [our, their] = isOurs(round) ? [Math.max(ours, card), theirs] : [ours, Math.max(theirs, card)];
  return { turn: (turn + 1) & 3, played: played + 1, ours: our, theirs: their };
}

function lieAfter(lie: Lie, { turn }: Round, card: number): Lie {
  const next = lie.slice();
  next[turn] = at(lie, turn) ^ card;
  return next;
}

/** One card of each run of equals, lowest first; 0 for a hand that cannot follow. */
function choicesAt(lie: Lie, round: Round): number[] {
  const holding = at(lie, round.turn);
  if (holding === 0) return round.played === 0 ? [] : [0];
  const rivals = at(lie, round.turn + 1) | at(lie, round.turn + 3) | (isOurs(round) ? round.theirs : round.ours);
  const cards = sequencesOf(holding, rivals).map(lowestBit);
  if (round.played < 3) return cards;
  const winner = cards.find((card) => card > round.ours);
  return winner && winner !== cards[0] && round.ours > round.theirs ? [lowestBit(holding), winner] : cards.slice(0, 1);
}

/** By who holds each card, from the top. */
const known = new LRUCache<number, number>({ max: 50_000 });

/** Declarer's tricks with every card in view, from the start of a round. */
export function openTricks(lie: Lie): number {
  if ((at(lie, 1) | at(lie, 3)) === 0) return Math.max(lengthOf(at(lie, 0)), lengthOf(at(lie, 2)));
  let key = 1;
  for (let rest = at(lie, 0) | at(lie, 1) | at(lie, 2) | at(lie, 3); rest; rest -= highestBit(rest))
    key = 4 * key + lie.findIndex((holding) => holding & highestBit(rest));
  let tricks = known.get(key);
  if (tricks === undefined) {
    tricks = Math.max(openTricksIn(lie, LEADS[0]), openTricksIn(lie, LEADS[1]));
    known.set(key, tricks);
  }
  return tricks;
}

function openTricksIn(lie: Lie, round: Round): number {
  if (round.played === 4) return Number(round.ours > round.theirs) + openTricks(lie);
  const results = choicesAt(lie, round).map((card) => openTricksAfter(lie, round, card));
  return isOurs(round) ? Math.max(0, ...results) : Math.min(...results);
}

export const openTricksAfter = (lie: Lie, round: Round, card: number): number =>
  openTricksIn(lieAfter(lie, round, card), roundAfter(round, card));

/** Lines that lose to this many likelier ones are forgotten. */
const MOST_LINES = 12;

/** The lines that declarer can follow without seeing the defenders' cards. */
export class BlindSuit {
  readonly #weightOf: (set: number) => number;
  readonly #fronts = new Map<string, Front>();
  #budget: number;

  /** After `budget` positions, a search throws SearchStopped. */
  constructor(weightOf: (set: number) => number, budget: number) {
    this.#weightOf = weightOf;
    this.#budget = budget;
  }

  /** Where `need` tricks can be had, from the start of a round. */
  lines(worlds: readonly SuitWorld[], need: number): Front {
    const hopeful = need <= 0 ? worlds : worlds.filter(({ lie }) => openTricks(lie) >= need);
    if (need <= 0 || hopeful.length < 2) return [setOf(hopeful)];
    const { lie } = hopeful[0] as SuitWorld;
    const key = `${lie} ${setOf(hopeful)} ${need}`;
    const front = this.#fronts.get(key) ?? bestOfLines(hopeful, LEADS, (lead) => this.#search(hopeful, lead, need));
    this.#fronts.set(key, front);
    return front;
  }

  after(worlds: readonly SuitWorld[], round: Round, card: number, need: number): Front {
    const next = roundAfter(round, card);
    const moved = worlds.map(({ bit, lie }) => ({ bit, lie: lieAfter(lie, round, card) }));
    return this.#search(moved, next, need);
  }

  #search(worlds: readonly SuitWorld[], round: Round, need: number): Front {
    if (round.played === 4) return this.lines(worlds, need - Number(round.ours > round.theirs));
    this.#budget -= worlds.length;
    if (this.#budget < 0) throw new SearchStopped('The suit has too many lines.');
    if (!isOurs(round)) return this.#defender(worlds, round, need);
    const { lie } = worlds[0] as SuitWorld;
    const cards = choicesAt(lie, round);
    return cards.length === 0 ? [0] : bestOfLines(worlds, cards, (card) => this.after(worlds, round, card, need));
  }

  /** A defender's card tells declarer only where it ranks among that side's. */
  #defender(worlds: readonly SuitWorld[], round: Round, need: number): Front {
    const sights = new Map<number, (SuitWorld & { readonly card: number })[]>();
    for (const { bit, lie } of worlds) {
      for (const card of choicesAt(lie, round)) {
        const sight = card && 1 + lengthOf((at(lie, 0) | at(lie, 2) | round.ours) & (card - 1));
        const group = sights.get(sight) ?? [];
        group.push({ bit, lie: lieAfter(lie, round, card), card });
        sights.set(sight, group);
      }
    }
    return againstEveryCard(
      worlds,
      sights.values(),
      (reached) => this.#search(reached, roundAfter(round, reached[0]?.card ?? 0), need),
      (front) =>
        front.length > MOST_LINES
          ? front.toSorted((one, other) => this.#weightOf(other) - this.#weightOf(one)).slice(0, MOST_LINES)
          : front,
    );
  }
}
