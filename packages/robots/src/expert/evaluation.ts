import { type Card, type Contract, tricksNeeded } from '@tenace/domain';
import type { CardValues } from '@tenace/solver';
import type { WeightedLayout } from '../sampler/sampler.ts';
import type { Worth } from './worth.ts';

/** One layout, solved. */
export interface Trial {
  readonly layout: WeightedLayout;
  readonly weight: number;
  /** Declarer's final total after each card that was still in the running. */
  readonly tricks: CardValues;
  /** What each card is worth besides, because the opponents cannot see the cards. */
  readonly chances: CardValues;
  /** How much of each card's worth rests on declarer's seeing how one suit lies. */
  flattery?: CardValues;
}

export interface Estimate {
  readonly mean: number;
  /** The standard error of the mean. */
  readonly error: number;
  /** How many layouts of equal weight would tell as much. */
  readonly layouts: number;
}

/** A figure for each total of declarer's. */
export type Measure = (tricks: number) => number;

/** A complete list has no sampling noise, but its weights are no surer than a large sample's. */
const LAYOUTS_IN_LIST = 200;
/** An opening lead's appeal counts as much as this many layouts, and keeps this share however many are solved. */
const APPEAL = { layouts: 64, lasting: 0.2 } as const;

/** How the cards fared on the layouts solved so far. Two cards are always compared on the same layouts. */
export class Evaluation {
  readonly trials: Trial[] = [];
  /** In an ending, how much of a card's worth rests on declarer's guessing right later. */
  readonly guessCosts = new Map<Card, number>();
  /** How much of its chance of making does. */
  readonly guessChances = new Map<Card, number>();
  /** What each opening lead was thought to be worth before any layout was solved. */
  appeals: ReadonlyMap<Card, number> | undefined;
  /** In third hand, what each of declarer's cards is worth if only its suit matters. */
  byTheBook: ReadonlyMap<Card, number> | undefined;
  /** Whether the trials are all the layouts that there are. */
  isComplete = false;
  /** False once the contract has proved sound, though the first few layouts may have failed and looked for a slip. */
  countsChances = true;
  /** As many layouts of equal weight as lie behind the trials' `flattery`. */
  layoutsWeighed = Infinity;
  readonly tricks: Measure = (tricks) => tricks;
  readonly makes: Measure;
  /** To the chooser, by the scoring in force. An ordinary overtrick counts 1. */
  readonly worth: Measure;

  constructor(contract: Contract, worth: Worth) {
    this.makes = (tricks) => Number(tricks >= tricksNeeded(contract));
    this.worth = (tricks) => worth[tricks] as number;
  }

  /** Declarer's, whoever plays the card. */
  expectedTricks(card: Card): number {
    return this.estimate(card, this.tricks).mean;
  }

  /** With no credit for later guesses. */
  chanceOfMaking(card: Card): number {
    return Math.max(0, Math.min(1, this.estimate(card, this.makes).mean - (this.guessChances.get(card) ?? 0)));
  }

  estimate(card: Card, measure: Measure = this.worth): Estimate {
    return this.#average(({ tricks: { [card]: tricks } }) => (tricks === undefined ? undefined : measure(tricks)));
  }

  /** By how much `card` beats `other`. */
  difference(card: Card, other: Card, measure: Measure = this.worth): Estimate {
    return this.#average(({ tricks: { [card]: first, [other]: second } }) =>
      first === undefined || second === undefined ? undefined : measure(first) - measure(second),
    );
  }

  /** The difference in worth, with no credit for later guesses, and with `trust` in the opponents' going wrong. */
  advantage(card: Card, other: Card, trust: number = 1): Estimate {
    const credit = this.countsChances ? trust : 0;
    const worthOn = ({ tricks, chances, flattery }: Trial, each: Card): number =>
      this.worth(tricks[each] as number) + credit * (chances[each] ?? 0) - (flattery?.[each] ?? 0);
    const found = this.#average((trial) =>
      card in trial.tricks && other in trial.tricks ? worthOn(trial, card) - worthOn(trial, other) : undefined,
    );
    const mean = found.mean - (this.guessCosts.get(card) ?? 0) + (this.guessCosts.get(other) ?? 0);
    if (!this.appeals) return { ...found, mean, error: Math.hypot(found.error, this.#errorOfWeighing(card, other)) };
    const habit = (this.appeals.get(card) ?? 0) - (this.appeals.get(other) ?? 0);
    const share = APPEAL.lasting + ((1 - APPEAL.lasting) * APPEAL.layouts) / (APPEAL.layouts + found.layouts);
    return {
      mean: (1 - share) * mean + share * habit,
      error: (1 - share) * found.error,
      layouts: found.layouts,
    };
  }

  /** Of cards that have all been solved on every layout. */
  bestOf(cards: readonly Card[]): Card {
    return cards.reduce((best, card) => (this.advantage(card, best).mean > 0 ? card : best));
  }

  /** A suit's plan takes out the noise of the few layouts solved, but leaves that of the many weighed. */
  #errorOfWeighing(card: Card, other: Card): number {
    if (this.layoutsWeighed === Infinity) return 0;
    const { error, layouts } = this.#average(({ flattery = {} }) =>
      card in flattery && other in flattery ? (flattery[card] as number) - (flattery[other] as number) : undefined,
    );
    return error * Math.sqrt(layouts / this.layoutsWeighed);
  }

  /** How much of a card's worth rests on declarer's guessing right later. */
  guessCostOf(card: Card): number {
    return this.guessCosts.get(card) ?? this.#average(({ flattery }) => flattery?.[card]).mean;
  }

  #average(figureOf: (trial: Trial) => number | undefined): Estimate {
    let [weights, squaredWeights, sum, squares] = [0, 0, 0, 0];
    for (const trial of this.trials) {
      const { weight } = trial;
      const figure = figureOf(trial);
      if (figure === undefined) continue;
      weights += weight;
      squaredWeights += weight ** 2;
      sum += weight * figure;
      squares += weight * figure ** 2;
    }
    if (weights === 0) return { mean: 0, error: 0, layouts: 0 };
    const mean = sum / weights;
    if (this.isComplete) return { mean, error: 0, layouts: LAYOUTS_IN_LIST };
    const layouts = weights ** 2 / squaredWeights;
    return { mean, error: Math.sqrt(Math.max(0, squares / weights - mean ** 2) / layouts), layouts };
  }
}
