interface Lane {
  running: number;
  readonly waiting: (() => void)[];
}

/** Runs a few jobs of each lane at once, in the order given, so that a long lane does not hold up the others. */
export class Lanes {
  readonly #width: number;
  readonly #lanes: Map<string, Lane> = new Map();

  constructor(width: number) {
    this.#width = width;
  }

  async run<Result>(name: string, job: () => Result | Promise<Result>): Promise<Result> {
    const lane = this.#lanes.get(name) ?? { running: 0, waiting: [] };
    this.#lanes.set(name, lane);
    if (lane.running < this.#width) lane.running++;
    else await new Promise<void>((resolve) => lane.waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = lane.waiting.shift();
      if (next) next();
      else if (--lane.running === 0) this.#lanes.delete(name);
    }
  }
}
