const ADAM = { first: 0.9, second: 0.995 } as const;

/** Moves weights against the slopes that have been gathered, by Adam with decay. */
export class Adam {
  readonly slopes: Float64Array;
  readonly #weights: Float32Array;
  readonly #decay: number;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  #steps = 0;

  constructor(weights: Float32Array, decay: number) {
    this.#weights = weights;
    this.#decay = decay;
    this.slopes = new Float64Array(weights.length);
    this.#means = new Float64Array(weights.length);
    this.#squares = new Float64Array(weights.length);
  }

  step(rate: number): void {
    const [weights, slopes, means, squares] = [this.#weights, this.slopes, this.#means, this.#squares];
    this.#steps++;
    const unbiased = Math.sqrt(1 - ADAM.second ** this.#steps) / (1 - ADAM.first ** this.#steps);
    for (let at = 0; at < weights.length; at++) {
      const slope = slopes[at] as number;
      const mean = ADAM.first * (means[at] as number) + (1 - ADAM.first) * slope;
      const square = ADAM.second * (squares[at] as number) + (1 - ADAM.second) * slope * slope;
      means[at] = mean;
      squares[at] = square;
      (weights[at] as number) -=
        rate * ((unbiased * mean) / (Math.sqrt(square) + 1e-6) + this.#decay * (weights[at] as number));
    }
    slopes.fill(0);
  }
}
