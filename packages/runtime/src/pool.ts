import { availableParallelism } from 'node:os';
import { InputError } from '@tenace/domain';
import { Piscina } from 'piscina';
import type { TaskInput, TaskName, TaskOutput } from './tasks.ts';
import type { Job, Reply } from './worker.ts';

/** A thread cannot load TypeScript, so the source uses the built worker too. */
const WORKER = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/worker.js' : 'worker.js', import.meta.url);

/** How long an aborted task has to notice, before its thread is ended. */
const GRACE_MS = 500;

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

export interface RunOptions {
  readonly signal?: AbortSignal | undefined;
}

/** Whatever runs the tasks of tasks.ts. */
export interface TaskRunner {
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, options?: RunOptions): Promise<TaskOutput<Name>>;
}

/** Runs the tasks of tasks.ts on threads, which start when first needed and then stay warm. */
export class ThreadPool implements TaskRunner {
  readonly threads: number;
  readonly #worker: URL;
  readonly #lowPriority: boolean;
  #piscina: Piscina<Job, Reply> | undefined;
  #closed: boolean = false;

  constructor({ threads = availableParallelism(), worker = WORKER, lowPriority = false }: PoolOptions = {}) {
    this.threads = threads;
    this.#worker = worker;
    this.#lowPriority = lowPriority;
  }

  /** An abort rejects at once with the signal's reason, and stops the work. */
  async run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    { signal }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    if (this.#closed) throw new Error('The thread pool is closed.');
    signal?.throwIfAborted();
    const job: Job = { task, input, cancel: new Int32Array(new SharedArrayBuffer(4)) };
    const reply = await (signal ? this.#runUntil(signal, job) : this.#started().run(job));
    if ('badInput' in reply) throw new InputError(reply.badInput);
    return reply.output as TaskOutput<Name>;
  }

  /** Ends the threads. Unfinished tasks are rejected. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#piscina?.destroy();
  }

  #started(): Piscina<Job, Reply> {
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

  #runUntil(signal: AbortSignal, job: Job): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const endThread = new AbortController();
      let grace: NodeJS.Timeout | undefined;
      const abort = (): void => {
        Atomics.store(job.cancel, 0, 1);
        grace = setTimeout(() => endThread.abort(), GRACE_MS);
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
