import { availableParallelism } from 'node:os';
import {
  outputOf,
  type RunOptions,
  type TaskInput,
  type TaskName,
  type TaskOutput,
  type TaskReply,
  type TaskRunner,
} from '@tenace/tasks';
import { Piscina } from 'piscina';
import type { Job } from './worker.ts';

/** A thread cannot load TypeScript, so the source uses the built worker too. */
const WORKER = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/worker.js' : 'worker.js', import.meta.url);

/** How long an aborted task has to notice, before its thread is ended. A thread's first loads the systems and the solver. */
const GRACE_MS = { first: 10_000, later: 500 } as const;

const sharedNumber = (): Int32Array => new Int32Array(new SharedArrayBuffer(4));

/** Elsewhere a thread's niceness is that of its whole process, or has another scale. */
const LOW_PRIORITY = process.platform === 'linux' ? 10 : 0;

export interface PoolOptions {
  /** The most that run at once; by default, one for each core. */
  readonly threads?: number | undefined;
  /** Its threads give way to all others. */
  readonly lowPriority?: boolean;
  /** A module to run in place of worker.ts. */
  readonly worker?: URL;
}

/** Runs tasks on threads, which start when first needed and then stay warm. */
export class ThreadPool implements TaskRunner {
  readonly threads: number;
  readonly #worker: URL;
  readonly #lowPriority: boolean;
  #piscina: Piscina<Job, TaskReply> | undefined;
  #closed: boolean = false;

  constructor({ threads = availableParallelism(), worker = WORKER, lowPriority = false }: PoolOptions = {}) {
    this.threads = threads;
    this.#worker = worker;
    this.#lowPriority = lowPriority;
  }

  async run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    { signal }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    if (this.#closed) throw new Error('The thread pool is closed.');
    signal?.throwIfAborted();
    const job: Job = { task, input, cancel: sharedNumber(), begun: sharedNumber() };
    const reply = await (signal ? this.#runUntil(signal, job) : this.#started().run(job));
    return outputOf<Name>(reply);
  }

  /** Ends the threads. Unfinished tasks are rejected. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#piscina?.destroy();
  }

  #started(): Piscina<Job, TaskReply> {
    this.#piscina ??= new Piscina({
      filename: this.#worker.href,
      // With no minimum, nothing would replace the last thread when it is ended, and waiting tasks would never run.
      minThreads: 1,
      maxThreads: this.threads,
      idleTimeout: Infinity,
      recordTiming: false,
      // Otherwise the task that has waited longest goes to the back whenever it finds no free thread.
      stricterFIFO: true,
      niceIncrement: this.#lowPriority ? LOW_PRIORITY : 0,
    });
    return this.#piscina;
  }

  #runUntil(signal: AbortSignal, job: Job): Promise<TaskReply> {
    return new Promise((resolve, reject) => {
      const endThread = new AbortController();
      let grace: NodeJS.Timeout | undefined;
      const abort = (): void => {
        Atomics.store(job.cancel, 0, 1);
        // A job that has not begun will see that it is cancelled, so a thread that is still starting is left alone.
        const begun = Atomics.load(job.begun, 0);
        if (begun > 0) grace = setTimeout(() => endThread.abort(), GRACE_MS[begun === 1 ? 'first' : 'later']);
        reject(signal.reason);
      };
      signal.addEventListener('abort', abort);
      this.#started()
        .run(job, { signal: endThread.signal })
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(grace);
          signal.removeEventListener('abort', abort);
        });
    });
  }
}
