import type { Holdings } from '@tenace/domain';
import { INPUTS, listInputs, MOST_LISTED } from './inputs.ts';

// Each suit passes through one layer that all share, and then through one for its role: trumps, a side suit, or a suit
// at notrump. The suits of each role are summed, and two more layers give the tricks and how sure they are.

export const WIDTH = { first: 64, second: 32, third: 64, out: 2 } as const;
const ROLES = 3;
export const POOLED = ROLES * WIDTH.second;

/** Where each layer's rows start among the weights. A row holds one input's weights, and a layer ends with its biases. */
const FIRST = 0;
const SECOND = FIRST + (INPUTS + ROLES) * WIDTH.first;
const THIRD = SECOND + ROLES * (WIDTH.first + 1) * WIDTH.second;
const OUT = THIRD + (POOLED + 1) * WIDTH.third;
export const LAYERS = { first: FIRST, second: SECOND, third: THIRD, out: OUT } as const;
export const WEIGHT_COUNT = OUT + (WIDTH.third + 1) * WIDTH.out;

export const roleOf = (suit: number, trumps: number): number => (trumps === 4 ? 2 : Number(suit !== trumps));
export const secondLayerAt = (role: number): number => SECOND + role * (WIDTH.first + 1) * WIDTH.second;

/** Tricks are a logistic curve's, rounded. */
export interface TrickCurve {
  readonly middle: number;
  readonly scale: number;
}

/** The chance of at least so many tricks. */
export function chanceOfTaking({ middle, scale }: TrickCurve, tricks: number): number {
  if (tricks <= 0 || tricks > 13) return Number(tricks <= 0);
  return 1 / (1 + Math.exp((tricks - 0.5 - middle) / scale));
}

export function expectedTricks(curve: TrickCurve): number {
  let sum = 0;
  for (let tricks = 1; tricks <= 13; tricks++) sum += chanceOfTaking(curve, tricks);
  return sum;
}

/** What one suit gave on the way through. Only the values above 0 count. */
interface SuitValues {
  readonly listed: Uint8Array;
  count: number;
  readonly first: Float64Array;
  readonly second: Float64Array;
}

const ROWS = new Int32Array(POOLED + 4);
const TIMES = new Float64Array(POOLED + 4);

/** Adds the first `count` of `ROWS`, each multiplied by its place in `TIMES`. Four at a time is twice as fast. */
function addRows(weights: Float32Array, count: number, to: Float64Array): void {
  TIMES[count] = TIMES[count + 1] = TIMES[count + 2] = 0;
  ROWS[count] = ROWS[count + 1] = ROWS[count + 2] = 0;
  for (let at = 0; at < count; at += 4) {
    const a = ROWS[at] as number;
    const b = ROWS[at + 1] as number;
    const c = ROWS[at + 2] as number;
    const d = ROWS[at + 3] as number;
    const timesA = TIMES[at] as number;
    const timesB = TIMES[at + 1] as number;
    const timesC = TIMES[at + 2] as number;
    const timesD = TIMES[at + 3] as number;
    for (let unit = 0; unit < to.length; unit++) {
      (to[unit] as number) +=
        timesA * (weights[a + unit] as number) +
        timesB * (weights[b + unit] as number) +
        timesC * (weights[c + unit] as number) +
        timesD * (weights[d + unit] as number);
    }
  }
}

function layer(weights: Float32Array, start: number, from: Float64Array, to: Float64Array): void {
  let count = 0;
  for (let input = 0; input <= from.length; input++) {
    const value = input < from.length ? (from[input] as number) : 1;
    if (value <= 0) continue;
    ROWS[count] = start + input * to.length;
    TIMES[count++] = value;
  }
  addRows(weights, count, to.fill(0));
}

/** Estimates double-dummy tricks from four hands. It keeps the last estimate's values, for training. */
export class Network {
  readonly weights: Float32Array;
  readonly suits: readonly SuitValues[] = Array.from({ length: 4 }, () => ({
    listed: new Uint8Array(MOST_LISTED + 1),
    count: 0,
    first: new Float64Array(WIDTH.first),
    second: new Float64Array(WIDTH.second),
  }));
  readonly pooled: Float64Array = new Float64Array(POOLED);
  readonly third: Float64Array = new Float64Array(WIDTH.third);
  readonly #out: Float64Array = new Float64Array(WIDTH.out);

  constructor(weights: Float32Array) {
    this.weights = weights;
  }

  /** `trumps` is a suit's number, or 4 for notrump. */
  estimate(holdings: Holdings, declarer: number, trumps: number): TrickCurve {
    const { weights, pooled } = this;
    pooled.fill(0);
    for (let suit = 0; suit < 4; suit++) {
      const values = this.suits[suit] as SuitValues;
      const { listed, first, second } = values;
      const role = roleOf(suit, trumps);
      values.count = listInputs(holdings, declarer, suit, trumps, listed);
      listed[values.count++] = INPUTS + role;
      for (let at = 0; at < values.count; at++) {
        ROWS[at] = FIRST + (listed[at] as number) * WIDTH.first;
        TIMES[at] = 1;
      }
      addRows(weights, values.count, first.fill(0));
      layer(weights, secondLayerAt(role), first, second);
      for (let unit = 0; unit < WIDTH.second; unit++)
        (pooled[role * WIDTH.second + unit] as number) += Math.max(0, second[unit] as number);
    }
    layer(weights, THIRD, pooled, this.third);
    layer(weights, OUT, this.third, this.#out);
    return { middle: 6.5 + (this.#out[0] as number), scale: Math.exp((this.#out[1] as number) / 4 - 0.5) };
  }
}

/** Weights are shipped as whole numbers of these parts. */
export const WEIGHT_PARTS = 512;

export const weightsOf = (parts: readonly number[]): Float32Array =>
  Float32Array.from(parts, (part) => part / WEIGHT_PARTS);

export const networkOf = (parts: readonly number[]): Network => new Network(weightsOf(parts));
