import { holdingAt, lengthOf, rankBitOf, suitIndexOf } from '@tenace/domain';
import { type Layout, type Limit, SearchStopped, sharedSolver } from '@tenace/solver';
import { againstEveryCard, bestOfLines, type Front, setOf, type World } from './fronts.ts';
import { afterCard, choicesIn, turnIn } from './moves.ts';

export interface DealWorld extends World {
  readonly layout: Layout;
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
  after(card: number, worlds: readonly DealWorld[], need: number, depth: number): Front {
    const next = worlds.map(({ bit, layout }) => ({ bit, layout: afterCard(layout, card) }));
    return this.#search(next, need, depth);
  }

  /** A card has just been played, so a trick that it ended is yet to be counted. */
  #search(worlds: readonly DealWorld[], needed: number, depth: number): Front {
    if (worlds.length === 0) return [0];
    const { layout } = worlds[0] as DealWorld;
    const isOurs = ((turnIn(layout) ^ turnIn(this.#root)) & 1) === 0;
    const need = isOurs && layout.trick.length === 0 ? needed - 1 : needed;
    if (need <= 0) return [setOf(worlds)];
    this.#budget -= worlds.length;
    if (this.#budget < 0) throw new SearchStopped('The look-ahead has grown too large.');
    return isOurs ? this.#declarer(worlds, need, depth) : this.#defender(worlds, need, depth);
  }

  #declarer(worlds: readonly DealWorld[], need: number, depth: number): Front {
    const hopeful = worlds.filter(({ layout }) => sharedSolver().setUp(layout, this.#limit).canTake(need));
    if (depth === 0 || hopeful.length < 2) return [setOf(hopeful)];
    const cards = choicesIn((hopeful[0] as DealWorld).layout);
    return bestOfLines(hopeful, cards, (card) => this.after(card, hopeful, need, depth - 1));
  }

  #defender(worlds: readonly DealWorld[], need: number, depth: number): Front {
    const sights = new Map<string, DealWorld[]>();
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
    return againstEveryCard(worlds, sights.values(), (reached) => this.#search(reached, need, depth));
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
