interface Queue {
  running: number;
  readonly waiting: (() => void)[];
}

/** Runs a few jobs of each key at once, in the order given, so that one key's many jobs do not hold up the others'. */
export class KeyedLimiter {
  readonly #atOnce: number;
  readonly #queues: Map<string, Queue> = new Map();

  constructor(atOnce: number) {
    this.#atOnce = atOnce;
  }

  async run<Result>(key: string, job: () => Result | Promise<Result>): Promise<Result> {
    const queue = this.#queues.get(key) ?? { running: 0, waiting: [] };
    this.#queues.set(key, queue);
    if (queue.running < this.#atOnce) queue.running++;
    else await new Promise<void>((resolve) => queue.waiting.push(resolve));
    try {
      return await job();
    } finally {
      const next = queue.waiting.shift();
      if (next) next();
      else if (--queue.running === 0) this.#queues.delete(key);
    }
  }
}
