import { holdingAt, lengthOf, rankBitOf, suitIndexOf } from '@tenace/domain';
import { type Layout, type Limit, SearchStopped, sharedSolver } from '@tenace/solver';

/** One of the layouts that declarer cannot yet tell apart. A set of them is a sum of their bits. */
export interface World {
  readonly bit: number;
  readonly layout: Layout;
}

export const MOST_WORLDS = 30;

/** For each line of play, the set of worlds in which it succeeds. No set contains another. */
export type Front = readonly number[];

const setOf = (worlds: readonly World[]): number => worlds.reduce((set, { bit }) => set | bit, 0);

const frontOf = (sets: readonly number[]): Front =>
  [...new Set(sets)].filter((set, _, all) => all.every((other) => other === set || (other & set) !== set));

export const turnIn = ({ leader, trick }: Layout): number => (leader + trick.length) & 3;

export function afterCard(layout: Layout, card: number): Layout {
  const { trumps, leader } = layout;
  const holdings = Array.from(layout.holdings);
  (holdings[4 * turnIn(layout) + suitIndexOf(card)] as number) ^= 1 << rankBitOf(card);
  const trick = [...layout.trick, card];
  if (trick.length < 4) return { holdings, trumps, leader, trick };
  const winner = trick.reduce((best, each) =>
    (suitIndexOf(each) === suitIndexOf(best) ? each < best : suitIndexOf(each) === trumps) ? each : best,
  );
  return { holdings, trumps, leader: (leader + trick.indexOf(winner)) & 3, trick: [] };
}

/** The legal cards, with one for each run of equals. */
function choicesIn(layout: Layout): number[] {
  const { holdings, trick } = layout;
  const turn = turnIn(layout);
  const led = trick.slice(0, 1).map(suitIndexOf);
  const cards: number[] = [];
  for (const suit of led.some((each) => holdingAt(holdings, turn, each)) ? led : [0, 1, 2, 3]) {
    const own = holdingAt(holdings, turn, suit);
    const inPlay = [0, 1, 2, 3].reduce((mask, seat) => mask | holdingAt(holdings, seat, suit), 0);
    let isInRun = false;
    for (let card = 13 * suit; card < 13 * suit + 13; card++) {
      const bit = 1 << rankBitOf(card);
      if (own & bit && !isInRun) cards.push(card);
      if (inPlay & bit || trick.includes(card)) isInRun = (own & bit) !== 0;
    }
  }
  return cards;
}

/**
 * Alpha-mu (Cazenave and Ventos): declarer must play the same card in all the worlds that look alike, while
 * the defenders see everything. The solver alone would let declarer guess right every time.
 */
export class AlphaMu {
  readonly #root: Layout;
  readonly #limit: Limit;
  #budget: number;

  /** Declarer or dummy is on turn in `root`. After `budget` positions, a search throws SearchStopped. */
  constructor(root: Layout, budget: number, limit: Limit) {
    this.#root = root;
    this.#budget = budget;
    this.#limit = limit;
  }

  /** Where `card` leads to `need` more tricks, when the next `depth` of declarer's cards are played blind. */
  after(card: number, worlds: readonly World[], need: number, depth: number): Front {
    const next = worlds.map(({ bit, layout }) => ({ bit, layout: afterCard(layout, card) }));
    return this.#search(next, need, depth);
  }

  /** A card has just been played, so a trick that it ended is yet to be counted. */
  #search(worlds: readonly World[], needed: number, depth: number): Front {
    if (worlds.length === 0) return [0];
    const { layout } = worlds[0] as World;
    const isOurs = ((turnIn(layout) ^ turnIn(this.#root)) & 1) === 0;
    const need = isOurs && layout.trick.length === 0 ? needed - 1 : needed;
    if (need <= 0) return [setOf(worlds)];
    this.#budget -= worlds.length;
    if (this.#budget < 0) throw new SearchStopped('The look-ahead has grown too large.');
    return isOurs ? this.#declarer(worlds, need, depth) : this.#defender(worlds, need, depth);
  }

  #declarer(worlds: readonly World[], need: number, depth: number): Front {
    const hopeful = worlds.filter(({ layout }) => sharedSolver().setUp(layout, this.#limit).canTake(need));
    const all = setOf(hopeful);
    if (depth === 0 || hopeful.length < 2) return [all];
    const sets: number[] = [];
    for (const card of choicesIn((hopeful[0] as World).layout)) {
      sets.push(...this.after(card, hopeful, need, depth - 1));
      if (sets.includes(all)) break;
    }
    return frontOf(sets);
  }

  #defender(worlds: readonly World[], need: number, depth: number): Front {
    const sights = new Map<string, World[]>();
    for (const { bit, layout } of worlds) {
      const seen = new Set<string>();
      for (const card of choicesIn(layout)) {
        const next = afterCard(layout, card);
        let sight = `${this.#looksOf(card)} ${next.leader}`;
        while (seen.has(sight)) sight += '+';
        seen.add(sight);
        sights.set(sight, [...(sights.get(sight) ?? []), { bit, layout: next }]);
      }
    }
    // No card is left to play, so the tricks still needed cannot come.
    if (sights.size === 0) return [0];
    let front: Front = [setOf(worlds)];
    for (const group of sights.values()) {
      const alive = front.reduce((union, set) => union | set);
      const reached = group.filter(({ bit }) => bit & alive);
      const elsewhere = ~setOf(reached);
      const replies = this.#search(reached, need, depth);
      front = frontOf(front.flatMap((set) => replies.map((reply) => set & (reply | elsewhere))));
    }
    return front;
  }

  /** A defender's card tells declarer only where it ranks among that side's. Among few worlds, its spots would tell all. */
  #looksOf(card: number): string {
    const suit = suitIndexOf(card);
    const turn = turnIn(this.#root);
    const ours = holdingAt(this.#root.holdings, turn, suit) | holdingAt(this.#root.holdings, turn ^ 2, suit);
    const onTable = this.#root.trick.filter((each) => suitIndexOf(each) === suit && each < card);
    return `${suit} ${lengthOf(ours >> rankBitOf(card)) + onTable.length}`;
  }
}
