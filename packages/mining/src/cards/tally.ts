import { type BotRequest, type Card, cardIndex, seededRandom, tricksNeeded } from '@tenace/domain';
import {
  type Estimate,
  Evaluation,
  type Knowledge,
  knowledgeOf,
  type Run,
  runsOf,
  Sampler,
  type Trial,
  type WeightedLayout,
} from '@tenace/robots';
import { type Limit, sharedSolver } from '@tenace/solver';
import { tricksToFind } from './sound-play.ts';

/** A card that is so far behind, after so many standard errors are taken off, needs no more layouts. */
const HOPELESS = { gap: 0.08, errors: 2.5, betweenLooks: 16 } as const;

/**
 * How often each card makes the contract, or beats it, on layouts that fit the chooser's view. That is one yes-or-no
 * question to the solver, and many times cheaper than counting the tricks.
 */
export class Tally {
  readonly known: Knowledge;
  readonly #runs: readonly Run[];
  readonly #evaluation: Evaluation;
  readonly #layouts: Iterator<WeightedLayout>;
  readonly #listed: number | undefined;

  /** With no more than `most` different layouts, each is solved once at its exact weight. */
  constructor(request: BotRequest, most: number, cardsRead?: number) {
    const known = knowledgeOf(request);
    const sampler = new Sampler(request, known, seededRandom(request.seed), cardsRead);
    const list = sampler.list(most);
    const succeeds = (tricks: number): number => Number(tricks >= tricksNeeded(known.contract) === known.declaring);
    const worth = Array.from({ length: 14 }, (_, tricks) => succeeds(tricks));
    this.known = known;
    this.#runs = runsOf(known);
    this.#evaluation = new Evaluation(known.contract, worth);
    this.#layouts = list?.values() ?? sampler.draw();
    this.#listed = list?.length;
  }

  /** Declarer's total in each is given only as just enough, or one short. */
  get trials(): readonly Trial[] {
    return this.#evaluation.trials;
  }

  /** The highest of the card's equals, which is solved for them all. */
  topOf(card: Card): Card {
    return (this.#runs.find((run) => run.includes(card)) as Run)[0];
  }

  /** Solves the cards on the first `count` layouts, or on the whole of a list. */
  solve(cards: readonly Card[], count: number, limit?: Limit): this {
    const { known } = this;
    const { trials } = this.#evaluation;
    const tops = [...new Set(cards.map((card) => this.topOf(card)))];
    while (trials.length < (this.#listed ?? count)) {
      const layout: WeightedLayout = this.#layouts.next().value;
      trials.push({ layout, weight: layout.weight, tricks: {}, chances: {} });
    }
    this.#evaluation.isComplete = this.#listed !== undefined;
    for (const { layout, tricks } of trials.slice(0, this.#listed ?? count)) {
      const unsolved = tops.filter((card) => !(card in tricks));
      if (unsolved.length === 0) continue;
      sharedSolver().forget();
      const solver = sharedSolver().setUp(layout, limit);
      for (const card of unsolved) {
        const makes = solver.canTake(tricksToFind(known), cardIndex(card)) === known.declaring;
        tricks[card] = tricksNeeded(known.contract) - Number(!makes);
      }
    }
    return this;
  }

  /** Solves the cards, leaving out the hopeless as they show, but never those in `kept`. Gives the best. */
  race(count: number, kept: readonly Card[], cards: readonly Card[] = this.known.legal): Card {
    let left = cards;
    for (let solved = HOPELESS.betweenLooks; ; solved += HOPELESS.betweenLooks) {
      this.solve([...left, ...kept], Math.min(solved, count));
      const best = this.bestOf(left);
      if (solved >= count) return best;
      left = left.filter((card) => !this.isHopeless(card, best));
    }
  }

  isHopeless(card: Card, best: Card): boolean {
    return this.leastGap(best, card, HOPELESS.errors) >= HOPELESS.gap;
  }

  success(card: Card): number {
    return this.#evaluation.estimate(this.topOf(card)).mean;
  }

  /** How much more often `card` succeeds than `other`. */
  gap(card: Card, other: Card): Estimate {
    return this.#evaluation.difference(this.topOf(card), this.topOf(other));
  }

  leastGap(card: Card, other: Card, errors: number): number {
    const { mean, error } = this.gap(card, other);
    return mean - errors * error;
  }

  bestOf(cards: readonly Card[]): Card {
    return cards.reduce((best, card) => (this.gap(card, best).mean > 0 ? card : best));
  }

  succeedsOn({ tricks }: Trial, card: Card): boolean {
    return this.#evaluation.worth(tricks[this.topOf(card)] as number) === 1;
  }
}
