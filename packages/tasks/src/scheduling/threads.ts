import type { TaskReply } from '../runner.ts';
import type { TaskName } from '../tasks.ts';

/** A thread or a Web Worker that does one task at a time. */
export interface TaskThread {
  /** It stops the task on an abort, if it has a way to. */
  perform(task: TaskName, input: unknown, signal: AbortSignal | undefined): Promise<TaskReply>;
  end(): void | Promise<void>;
}

export interface ThreadOptions {
  /** Resolves once the thread has loaded its code. */
  start(): Promise<TaskThread>;
  /** A thread with nothing to do for this long is ended, which frees its memory. By default none is. */
  readonly idleMs?: number | undefined;
}

/** A scheduler's threads, from their start to their end. One that is starting has no task, so no abort can end it. */
export class Threads {
  readonly #options: ThreadOptions;
  readonly #started: Set<TaskThread> = new Set();
  readonly #starting: Set<Promise<void>> = new Set();
  readonly #idle: Map<TaskThread, ReturnType<typeof setTimeout> | undefined> = new Map();
  readonly #ending: Set<Promise<unknown>> = new Set();

  constructor(options: ThreadOptions) {
    this.#options = options;
  }

  get starting(): number {
    return this.#starting.size;
  }

  /** Resolves once the new thread is idle. */
  start(): Promise<void> {
    const starting = this.#options
      .start()
      .then((thread) => {
        this.#started.add(thread);
        this.giveBack(thread);
      })
      .finally(() => this.#starting.delete(starting));
    this.#starting.add(starting);
    return starting;
  }

  /** The one that worked last, so that any that are not needed come to be ended. */
  takeIdle(): TaskThread | undefined {
    const thread = [...this.#idle.keys()].at(-1);
    if (thread) this.#wake(thread);
    return thread;
  }

  giveBack(thread: TaskThread): void {
    const { idleMs } = this.#options;
    if (!this.#started.has(thread)) return;
    this.#idle.set(thread, idleMs === undefined ? undefined : setTimeout(() => this.end(thread), idleMs));
  }

  end(thread: TaskThread): void {
    if (!this.#started.delete(thread)) return;
    this.#wake(thread);
    const ending: Promise<unknown> = Promise.allSettled([thread.end()]).then(() => this.#ending.delete(ending));
    this.#ending.add(ending);
  }

  /** Waits for those that are starting: Node can abort when a thread is ended while it loads a module. */
  async endAll(): Promise<void> {
    await Promise.allSettled(this.#starting);
    for (const thread of this.#started) this.end(thread);
    await Promise.all(this.#ending);
  }

  #wake(thread: TaskThread): void {
    clearTimeout(this.#idle.get(thread));
    this.#idle.delete(thread);
  }
}
