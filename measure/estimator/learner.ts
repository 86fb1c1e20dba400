import type { Holdings, Random } from '@tenace/domain';
import {
  chanceOfTaking,
  LAYERS,
  Network,
  POOLED,
  roleOf,
  secondLayerAt,
  WEIGHT_COUNT,
  WIDTH,
} from '../../packages/robots/src/estimator/network.ts';
import { Adam } from './adam.ts';

const DECAY = 0.08;

function randomWeights(random: Random): Float32Array {
  const reach = (at: number): number => (at < LAYERS.second ? 0.25 : at < LAYERS.third ? 0.2 : 0.12);
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, at) => reach(at) * (2 * random() - 1));
}

/** Fits the network by Adam, so that the solver's results become as likely as can be. */
export class Learner {
  readonly network: Network;
  readonly #adam: Adam;
  readonly #ofOut = new Float64Array(WIDTH.out);
  readonly #ofThird = new Float64Array(WIDTH.third);
  readonly #ofPooled = new Float64Array(POOLED);
  readonly #ofSecond = new Float64Array(WIDTH.second);
  readonly #ofFirst = new Float64Array(WIDTH.first);

  constructor(random: Random) {
    this.network = new Network(randomWeights(random));
    this.#adam = new Adam(this.network.weights, DECAY);
  }

  /** Adds one result's slopes to those gathered since the last step. */
  see(holdings: Holdings, declarer: number, trumps: number, tricks: number): void {
    const { network } = this;
    const curve = network.estimate(holdings, declarer, trumps);
    const [atLeast, more] = [chanceOfTaking(curve, tricks), chanceOfTaking(curve, tricks + 1)];
    const [upper, lower] = [atLeast * (1 - atLeast), more * (1 - more)];
    const chance = (atLeast - more + 1e-9) * curve.scale;
    const over = curve.middle - tricks;
    this.#ofOut[0] = (lower - upper) / chance;
    this.#ofOut[1] = ((over + 0.5) * upper - (over - 0.5) * lower) / chance / 4;
    this.#back(LAYERS.out, network.third, this.#ofOut, this.#ofThird);
    this.#back(LAYERS.third, network.pooled, this.#ofThird, this.#ofPooled);
    const [slopes, ofFirst] = [this.#adam.slopes, this.#ofFirst];
    for (const [suit, { listed, count, first, second }] of network.suits.entries()) {
      const role = roleOf(suit, trumps);
      for (let unit = 0; unit < WIDTH.second; unit++)
        this.#ofSecond[unit] =
          (second[unit] as number) > 0 ? (this.#ofPooled[role * WIDTH.second + unit] as number) : 0;
      this.#back(secondLayerAt(role), first, this.#ofSecond, ofFirst);
      for (let unit = 0; unit < WIDTH.first; unit++) {
        const slope = ofFirst[unit] as number;
        if (slope === 0) continue;
        for (let at = 0; at < count; at++) (slopes[(listed[at] as number) * WIDTH.first + unit] as number) += slope;
      }
    }
  }

  step(rate: number): void {
    this.#adam.step(rate);
  }

  #back(start: number, from: Float64Array, ofTo: Float64Array, ofFrom: Float64Array): void {
    const [{ weights }, slopes, width] = [this.network, this.#adam.slopes, ofTo.length];
    ofFrom.fill(0);
    for (let input = 0; input <= from.length; input++) {
      const value = input < from.length ? (from[input] as number) : 1;
      if (value <= 0) continue;
      const row = start + input * width;
      let sum = 0;
      for (let unit = 0; unit < width; unit++) {
        const slope = ofTo[unit] as number;
        (slopes[row + unit] as number) += value * slope;
        sum += slope * (weights[row + unit] as number);
      }
      if (input < from.length) ofFrom[input] = sum;
    }
  }
}
