import { outputOf, type RunOptions, type TaskReply, type TaskRunner } from '../runner.ts';
import type { TaskInput, TaskName, TaskOutput } from '../tasks.ts';
import { type TaskThread, type ThreadOptions, Threads } from './threads.ts';
import { type PlayersJob, WaitingJobs } from './waiting-jobs.ts';

export interface SchedulerOptions extends ThreadOptions {
  /** How many tasks run at once. While one player holds all these threads, one more runs for the others. */
  readonly threads: number;
  /** That one is started only when the others' tasks have all run for this long. By default it is started at once. */
  readonly spareAfterMs?: number | undefined;
  /** How long an aborted task has to finish, before its thread is ended. */
  readonly graceMs: number;
}

interface Job extends PlayersJob, Pick<RunOptions, 'signal' | 'onStart'> {
  readonly input: unknown;
  /** It has run for `spareAfterMs`. */
  isLong: boolean;
  resolve(reply: TaskReply): void;
  reject(reason: unknown): void;
}

const closed = (): Error => new Error('The thread pool is closed.');

/** Runs tasks on a host's threads, which start when first needed, in the order of `WaitingJobs`. */
export class Scheduler implements TaskRunner {
  readonly threads: number;
  readonly #graceMs: number;
  readonly #spareAfterMs: number | undefined;
  readonly #pool: Threads;
  readonly #waiting: WaitingJobs<Job> = new WaitingJobs();
  readonly #running: Job[] = [];
  #closed: boolean = false;

  constructor(options: SchedulerOptions) {
    this.threads = options.threads;
    this.#graceMs = options.graceMs;
    this.#spareAfterMs = options.spareAfterMs;
    this.#pool = new Threads(options);
  }

  async run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    { signal, player, onStart }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    if (this.#closed) throw closed();
    signal?.throwIfAborted();
    let abort = (): void => {};
    const reply = new Promise<TaskReply>((resolve, reject) => {
      const job: Job = { task, input, player, signal, onStart, resolve, reject, isLong: !this.#spareAfterMs };
      abort = (): void => {
        this.#waiting.remove(job);
        reject(signal?.reason);
      };
      signal?.addEventListener('abort', abort);
      this.#waiting.add(job);
      this.#dispatch();
    });
    return outputOf<Name>(await reply.finally(() => signal?.removeEventListener('abort', abort)));
  }

  /** Ends the threads. Unfinished tasks are rejected. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const job of [...this.#waiting.takeAll(), ...this.#running]) job.reject(closed());
    await this.#pool.endAll();
  }

  #next(): Job | undefined {
    const running = this.#running;
    const isOnePlayers = running.every(({ player }) => player === running[0]?.player);
    return running.length < this.threads || isOnePlayers ? this.#waiting.next(running, this.threads) : undefined;
  }

  #dispatch(): void {
    for (let job = this.#next(); job; job = this.#next()) {
      const thread = this.#pool.takeIdle();
      if (!thread) break;
      this.#waiting.remove(job);
      void this.#perform(job, thread);
    }
    const room = this.threads - this.#running.length || Number(this.#running.every(({ isLong }) => isLong));
    const wanted = this.#next() ? Math.min(this.#waiting.size, room) : 0;
    while (this.#pool.starting < wanted) {
      this.#pool.start().then(
        () => this.#dispatch(),
        (error: unknown) => this.#failedToStart(error),
      );
    }
  }

  /** A job waits for a thread that did start. If there is none it fails, so that nothing is tried for ever. */
  #failedToStart(error: unknown): void {
    const job = this.#running.length + this.#pool.starting === 0 && this.#next();
    if (!job) return;
    this.#waiting.remove(job);
    job.reject(error);
    this.#dispatch();
  }

  async #perform(job: Job, thread: TaskThread): Promise<void> {
    const { task, input, signal } = job;
    let grace: ReturnType<typeof setTimeout> | undefined;
    let startGrace = (): void => {};
    const overdue = new Promise<'overdue'>((resolve) => {
      startGrace = (): void => {
        grace = setTimeout(resolve, this.#graceMs, 'overdue');
      };
    });
    signal?.addEventListener('abort', startGrace);
    this.#running.push(job);
    const markLong = (): void => {
      job.isLong = true;
      this.#dispatch();
    };
    const clock = job.isLong ? undefined : setTimeout(markLong, this.#spareAfterMs);
    let isFit: boolean;
    try {
      job.onStart?.();
      const reply = await Promise.race([thread.perform(task, input, signal), overdue]);
      if (reply !== 'overdue') job.resolve(reply);
      isFit = reply !== 'overdue';
    } catch (error) {
      job.reject(error);
      // A task that heeds an abort does so by throwing. Any other fault may have left the solver half way.
      isFit = signal?.aborted === true;
    }
    clearTimeout(clock);
    clearTimeout(grace);
    signal?.removeEventListener('abort', startGrace);
    this.#running.splice(this.#running.indexOf(job), 1);
    if (isFit) this.#pool.giveBack(thread);
    else this.#pool.end(thread);
    this.#waiting.endTurn(job.player);
    this.#dispatch();
  }
}
