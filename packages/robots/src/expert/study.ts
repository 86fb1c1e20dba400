import { type Card, seededRandom, tricksNeeded } from '@tenace/domain';
import { type CardValues, type Limit, untilStopped } from '@tenace/solver';
import { knowledgeFor } from '../carding/partnerships.ts';
import type { Knowledge } from '../knowledge.ts';
import type { SamplingRequest } from '../sampler/likelihood.ts';
import { Sampler, type WeightedLayout } from '../sampler/sampler.ts';
import { totalWeight } from '../sampler/spread.ts';
import { Evaluation, type Measure, type Trial } from './evaluation.ts';
import { isDeclarersEnding, lookAhead } from './look-ahead.ts';
import { SuitPlan } from './suit-plan.ts';
import { type Run, TrialSolver } from './trials.ts';
import { worthOf } from './worth.ts';

/** Fewer layouts than this cannot say which suits matter. */
const LAYOUTS_TO_PLAN = 8;

/** The work on one turn that the expert and the coach share. Each decides for itself when it has seen enough. */
export class Study {
  readonly known: Knowledge;
  readonly evaluation: Evaluation;
  /** What making the contract is worth, in overtricks. */
  readonly stake: number;
  readonly #request: SamplingRequest;
  #sampler: Sampler | undefined;
  #plans: readonly SuitPlan[] | undefined;
  #isListed = false;

  constructor(request: SamplingRequest) {
    this.#request = request;
    this.known = knowledgeFor(request);
    this.evaluation = new Evaluation(this.known.contract, worthOf(request, this.known.contract));
    const needed = tricksNeeded(this.known.contract);
    this.stake = Math.abs(this.evaluation.worth(needed) - this.evaluation.worth(needed - 1));
  }

  /** Whether a card that is far behind may be left out from now on. In a list, the layout that it wins on comes last. */
  get mayDropCards(): boolean {
    // The card that the solver likes best in an ending may turn out to need a guess, so its rivals are kept.
    return !this.#isListed && !isDeclarersEnding(this.known);
  }

  /** Whether the layouts to come are a list of them all, which is worth finishing. */
  get isListed(): boolean {
    return this.#isListed;
  }

  /** Solves up to `most` layouts for the runs that `runsNow` gives, and yields their number after each. */
  *solve(most: number, runsNow: () => readonly Run[], limit: Limit): Generator<number> {
    const sampler = new Sampler(this.#request, this.known, seededRandom(this.#request.seed));
    const solver = new TrialSolver(this.#request, this.known, this.evaluation, limit);
    const list = sampler.list(most);
    const layouts: Iterable<WeightedLayout> = list ?? sampler.draw();
    this.#sampler = sampler;
    this.#isListed = list !== null;
    for (const layout of layouts) {
      const count = this.evaluation.trials.push(solver.solve(layout, runsNow()));
      this.evaluation.isComplete = count === list?.length;
      this.evaluation.countsChances = !solver.hasFairChances;
      yield count;
      if (count === most) return;
    }
  }

  /** Takes from each card's results what they owe to seeing how one suit lies. An ending is left to `finish`. */
  planSuits(): void {
    const { trials, worth, isComplete } = this.evaluation;
    if (isDeclarersEnding(this.known) || (trials.length < LAYOUTS_TO_PLAN && !isComplete)) return;
    this.#plans ??= SuitPlan.all(this.known);
    if (this.#plans.length === 0) return;
    this.evaluation.layoutsWeighed = this.#sampler?.effectiveSize ?? Infinity;
    const flattery = this.#flattery(worth);
    if (this.known.current.cards.length > 0) this.evaluation.byTheBook = this.#plans[0]?.byTheBook;
    for (const trial of trials) {
      const cards = Object.keys(trial.tricks) as Card[];
      trial.flattery = Object.fromEntries(cards.map((card) => [card, flattery(trial, card)])) as CardValues;
    }
  }

  /** Allows for declarer's guesses, once the last layout has been solved. */
  finish(runs: readonly Run[], limit: Limit): void {
    const { known, evaluation } = this;
    if (runs.length < 2) return;
    if (isDeclarersEnding(known)) untilStopped(() => lookAhead(known, evaluation, runs, limit));
    else this.planSuits();
  }

  /** Does as much for each card's chance of making, which only the coach has a use for. */
  planChances(): void {
    const { trials, makes, guessChances } = this.evaluation;
    if (!trials.some((trial) => trial.flattery)) return;
    const flattery = this.#flattery(makes);
    for (const card of this.known.legal) {
      const solved = trials.filter(({ tricks }) => card in tricks);
      const sum = solved.reduce((total, trial) => total + trial.weight * flattery(trial, card), 0);
      if (solved.length > 0) guessChances.set(card, sum / totalWeight(solved));
    }
  }

  #flattery(measure: Measure): (trial: Trial, card: Card) => number {
    const deals = this.#sampler?.weighed ?? [];
    const bySuit = (this.#plans ?? []).map((plan) =>
      plan.flattery(this.evaluation.trials, deals, this.known.legal, measure),
    );
    return (trial, card) => bySuit.reduce((sum, flattery) => sum + flattery(trial, card), 0);
  }
}
