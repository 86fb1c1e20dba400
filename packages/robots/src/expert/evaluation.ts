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

/** How the cards fared on the layouts solved so far. Two cards are always compared on the same layouts. */
export class Evaluation {
  readonly trials: Trial[] = [];
  /** In an ending, how much of a card's worth rests on declarer's guessing right later. */
  readonly guessCosts = new Map<Card, number>();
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

  chanceOfMaking(card: Card): number {
    return this.estimate(card, this.makes).mean;
  }

  estimate(card: Card, measure: Measure = this.worth): Estimate {
    return this.#average(({ [card]: tricks }) => (tricks === undefined ? undefined : measure(tricks)));
  }

  /** By how much `card` beats `other`. */
  difference(card: Card, other: Card, measure: Measure = this.worth): Estimate {
    return this.#average(({ [card]: first, [other]: second }) =>
      first === undefined || second === undefined ? undefined : measure(first) - measure(second),
    );
  }

  /** The difference in worth, with no credit for later guesses. */
  advantage(card: Card, other: Card): Estimate {
    const difference = this.difference(card, other);
    return {
      ...difference,
      mean: difference.mean - (this.guessCosts.get(card) ?? 0) + (this.guessCosts.get(other) ?? 0),
    };
  }

  /** Of cards that have all been solved on every layout. */
  bestOf(cards: readonly Card[]): Card {
    return cards.reduce((best, card) => (this.advantage(card, best).mean > 0 ? card : best));
  }

  #average(figureOf: (tricks: CardValues) => number | undefined): Estimate {
    let [weights, squaredWeights, sum, squares] = [0, 0, 0, 0];
    for (const { weight, tricks } of this.trials) {
      const figure = figureOf(tricks);
      if (figure === undefined) continue;
      weights += weight;
      squaredWeights += weight ** 2;
      sum += weight * figure;
      squares += weight * figure ** 2;
    }
    if (weights === 0) return { mean: 0, error: 0, layouts: 0 };
    const mean = sum / weights;
    const layouts = weights ** 2 / squaredWeights;
    return { mean, error: Math.sqrt(Math.max(0, squares / weights - mean ** 2) / layouts), layouts };
  }
}
