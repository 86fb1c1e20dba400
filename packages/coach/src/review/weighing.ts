import { type BotRequest, type Card, seededRandom } from '@tenace/domain';
import {
  type Estimate,
  Evaluation,
  isDeclarersEnding,
  isOpeningLead,
  type Knowledge,
  knowledgeOf,
  lookAhead,
  type Run,
  runsOf,
  sampleLayouts,
  TrialSolver,
  worthOf,
} from '@tenace/robots';
import { checkLimit, type Limit, sharedSolver, untilStopped } from '@tenace/solver';
import { effortOf } from '../effort.ts';
import { putsOffGuess } from '../guesses.ts';

/** A gap is clear beyond so many standard errors, plus so many tricks over all the layouts, plus so many on each. */
interface Margin {
  readonly errors: number;
  readonly overAll: number;
  readonly onEach: number;
}

const CLEAR: Margin = { errors: 2, overAll: 1.5, onEach: 0.05 };
/** A card that is this far behind needs no more layouts. */
const HOPELESS: Margin = { errors: 3, overAll: 4, onEach: 0.05 };
const LEVEL: Margin = { errors: 1, overAll: 0, onEach: 0.05 };

/** The layouts rest on inferences that may be a little out, so a clear gain must outweigh its risk by five to three. */
const CLEAR_ODDS = 5 / 3;

const LAYOUTS = { least: 6, betweenLooks: 4, toBeHopeless: 8, toBeAlike: 48, most: 160 } as const;
/** A defender has about half as many cards to choose as declarer, so each gets more work. */
const NODES = { declarer: 2_000_000, defender: 3_000_000, lead: 6_000_000, guesses: 1_000_000 } as const;
/** The layout in hand when the work runs out may be finished, within this multiple of it. */
const OVERRUN = 2;

const exceeds = ({ mean, error, layouts }: Estimate, margin: Margin): boolean =>
  layouts > 0 && mean > margin.errors * error + margin.overAll / layouts + margin.onEach;

/** How the legal cards fare on layouts that fit the chooser's view. It is never shown the real layout. */
export class Weighing {
  readonly known: Knowledge;
  readonly evaluation: Evaluation;
  /** The runs that have been solved on every layout. */
  #runs: readonly Run[];
  /** The cards that the best one beats only because the solver lets declarer guess right later. */
  readonly #guesses: Set<Card> = new Set();

  /** `played` is solved on every layout however badly it does, so that the figures quoted for it are sound. */
  constructor(request: BotRequest, played: Card, limit: Limit) {
    const known = knowledgeOf(request);
    this.known = known;
    this.evaluation = new Evaluation(known.contract, worthOf(request, known.contract));
    this.#runs = runsOf(known);
    if (this.#runs.length === 1) return;

    const nodes = NODES[known.declaring ? 'declarer' : isOpeningLead(known) ? 'lead' : 'defender'];
    const effort = effortOf(OVERRUN * nodes, limit);
    const enough = sharedSolver().nodes + nodes;
    const solver = new TrialSolver(request, known, effort);
    untilStopped(() => {
      for (const layout of sampleLayouts(request, seededRandom(request.seed))) {
        checkLimit(limit);
        const count = this.evaluation.trials.push(solver.solve(layout, this.#runs));
        if (count === LAYOUTS.most || sharedSolver().nodes > enough || this.#areAlike()) return;
        if (count % LAYOUTS.betweenLooks === 0) this.#dropHopeless(played);
      }
    });
    if (isDeclarersEnding(known)) untilStopped(() => lookAhead(known, this.evaluation, this.#runs, effort));
    this.#findGuesses(played, effortOf(NODES.guesses, limit));
  }

  get isTried(): boolean {
    return this.evaluation.trials.length >= LAYOUTS.least;
  }

  /** Of equals, the highest. */
  get best(): Card {
    return this.evaluation.bestOf(this.#runs.map(([top]) => top));
  }

  isClearlyBetter(card: Card, other: Card): boolean {
    if (!this.isTried || this.#guesses.has(other) || !this.#leads(card, other, CLEAR)) return false;
    return this.#gainOver(card, other) > CLEAR_ODDS * this.#gainOver(other, card);
  }

  /** Whether nothing suggests that another card was better. */
  isAsGoodAsAny(card: Card): boolean {
    return this.isTried && (this.#guesses.has(card) || !this.#leads(this.best, card, LEVEL));
  }

  /** The solver lets declarer guess right later, so a lead counts only if it also holds without that credit. */
  #leads(card: Card, other: Card, margin: Margin): boolean {
    const { evaluation } = this;
    return exceeds(evaluation.difference(card, other), margin) && exceeds(evaluation.advantage(card, other), margin);
  }

  /** What `card` gains in all, on the layouts where it does better. */
  #gainOver(card: Card, other: Card): number {
    const { trials, worth } = this.evaluation;
    return trials.reduce((sum, { weight, tricks: { [card]: first, [other]: second } }) => {
      const gain = first === undefined || second === undefined ? 0 : worth(first) - worth(second);
      return sum + weight * Math.max(0, gain);
    }, 0);
  }

  #findGuesses(played: Card, limit: Limit): void {
    const { known, evaluation, best } = this;
    const behind = runsOf(known).filter(([top]) => this.#leads(best, top, LEVEL));
    // The card played goes first, in case the work runs out.
    behind.sort((one, other) => Number(other.includes(played)) - Number(one.includes(played)));
    untilStopped(() => {
      for (const run of behind)
        if (putsOffGuess(known, evaluation, best, run[0], limit)) for (const card of run) this.#guesses.add(card);
    });
  }

  #areAlike(): boolean {
    const { trials } = this.evaluation;
    const isLevel = trials.every(({ tricks }) => new Set(this.#runs.map(([top]) => tricks[top])).size === 1);
    return trials.length >= LAYOUTS.toBeAlike && isLevel;
  }

  #dropHopeless(played: Card): void {
    // In an ending the solver's favourite may turn out to need a guess, so its rivals are kept.
    if (isDeclarersEnding(this.known)) return;
    const { best } = this;
    this.#runs = this.#runs.filter((run) => run.includes(played) || !this.#isHopeless(run[0], best));
  }

  /** With a contract at stake a few layouts make a wide gap, though an even chance often fails four times running. */
  #isHopeless(card: Card, best: Card): boolean {
    const { trials, worth } = this.evaluation;
    const lost = trials.filter(({ tricks }) => worth(tricks[card] as number) < worth(tricks[best] as number));
    return lost.length >= LAYOUTS.toBeHopeless && this.#leads(best, card, HOPELESS);
  }
}
