import type { BotRequest, Card } from '@tenace/domain';
import {
  type Estimate,
  type Evaluation,
  equalsOf,
  isDeclarersEnding,
  isOpeningLead,
  type Knowledge,
  type Run,
  runsOf,
  Study,
} from '@tenace/robots';
import { checkLimit, effortOf, type Limit, sharedSolver, untilStopped } from '@tenace/solver';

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

/** The layouts rest on inferences that may be a little out, so a clear gain must outweigh its risk by three to two. */
const CLEAR_ODDS = 3 / 2;

/** So may the allowance for declarer's guesses, by this share of it. */
const DOUBT = 0.2;

const LAYOUTS = { least: 6, betweenLooks: 4, toBeHopeless: 8, toBeAlike: 48, most: 160 } as const;
/** A defender has about half as many cards to choose as declarer, so each gets more work. */
const NODES = { declarer: 2_000_000, defender: 3_000_000, lead: 6_000_000 } as const;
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

  /** `played` is solved on every layout however badly it does, so that the figures quoted for it are sound. */
  constructor(request: BotRequest, played: Card, limit: Limit) {
    const study = new Study(request);
    const { known } = study;
    this.known = known;
    this.evaluation = study.evaluation;
    this.#runs = runsOf(known);
    if (this.#runs.length === 1) return;

    const nodes = NODES[known.declaring ? 'declarer' : isOpeningLead(known) ? 'lead' : 'defender'];
    const effort = effortOf(OVERRUN * nodes, limit);
    const enough = sharedSolver().nodes + nodes;
    untilStopped(() => {
      for (const count of study.solve(LAYOUTS.most, () => this.#runs, effort)) {
        checkLimit(limit);
        if (sharedSolver().nodes > enough || (!study.isListed && this.#areAlike())) return;
        if (count % LAYOUTS.betweenLooks !== 0 || !study.mayDropCards) continue;
        study.planSuits();
        this.#dropHopeless(played, study.stake);
      }
    });
    study.finish(this.#runs, effort);
    study.planChances();
  }

  get isTried(): boolean {
    return this.evaluation.isComplete || this.evaluation.trials.length >= LAYOUTS.least;
  }

  /** Of equals, the highest. */
  get best(): Card {
    return this.evaluation.bestOf(this.#runs.map(([top]) => top));
  }

  isClearlyBetter(card: Card, other: Card): boolean {
    if (!this.isTried || !this.#leads(card, other, CLEAR)) return false;
    const { evaluation } = this;
    const { mean } = evaluation.advantage(card, other, 0);
    const doubt = DOUBT * Math.abs(mean - evaluation.difference(card, other).mean);
    return mean > (CLEAR_ODDS - 1) * this.#gainOver(other, card) + doubt;
  }

  /** Whether nothing suggests that another card was better. */
  isAsGoodAsAny(card: Card): boolean {
    return this.isTried && !this.#leads(this.best, card, LEVEL);
  }

  /** Whether it is an equal of `other`, or does no worse on the layouts. */
  isAsGoodAs(card: Card, other: Card): boolean {
    const { mean, layouts } = this.evaluation.difference(card, other);
    return equalsOf(this.known, other).includes(card) || (this.isTried && layouts > 0 && mean >= 0);
  }

  /** A lead must hold whether or not the opponents go wrong. In an ending, guesses were judged on only some layouts. */
  #leads(card: Card, other: Card, margin: Margin): boolean {
    const { evaluation } = this;
    const isRough = isDeclarersEnding(this.known) && !evaluation.isComplete;
    if (isRough && !exceeds(evaluation.difference(card, other), margin)) return false;
    return [0, 1].every((trust) => exceeds(evaluation.advantage(card, other, trust), margin));
  }

  /** What `card` gains on average, counting only the layouts where it does better. */
  #gainOver(card: Card, other: Card): number {
    const { trials, worth } = this.evaluation;
    let [gains, weights] = [0, 0];
    for (const {
      weight,
      tricks: { [card]: first, [other]: second },
    } of trials) {
      if (first === undefined || second === undefined) continue;
      gains += weight * Math.max(0, worth(first) - worth(second));
      weights += weight;
    }
    return gains / weights;
  }

  #areAlike(): boolean {
    const { trials } = this.evaluation;
    const isLevel = trials.every(({ tricks }) => new Set(this.#runs.map(([top]) => tricks[top])).size === 1);
    return trials.length >= LAYOUTS.toBeAlike && isLevel;
  }

  #dropHopeless(played: Card, stake: number): void {
    const { best } = this;
    // A safety play loses a little on many layouts before the one comes on which it saves the contract.
    const margin = { ...HOPELESS, overAll: Math.max(HOPELESS.overAll, this.known.declaring ? stake : 0) };
    this.#runs = this.#runs.filter((run) => run.includes(played) || !this.#isHopeless(run[0], best, margin));
  }

  /** With a contract at stake a few layouts make a wide gap, though an even chance often fails four times running. */
  #isHopeless(card: Card, best: Card, margin: Margin): boolean {
    const { trials, worth } = this.evaluation;
    const lost = trials.filter(({ tricks }) => worth(tricks[card] as number) < worth(tricks[best] as number));
    return lost.length >= LAYOUTS.toBeHopeless && this.#leads(best, card, margin);
  }
}
