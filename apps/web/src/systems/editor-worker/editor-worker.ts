import { proxy, type Remote, wrap } from 'comlink';
import type { JobInput, JobName, JobOutput, Progress } from './jobs.ts';
import type { RunJob } from './worker.ts';

/** A worker that says nothing for this long is ended. */
const PATIENCE_MS = 60_000;

interface Asking {
  /** A job that is no longer wanted when its turn comes is not begun. */
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

/** A worker that does one job at a time, and can be ended in the middle of one. */
export class EditorWorker {
  #started: { readonly worker: Worker; readonly runJob: Remote<RunJob> } | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #fail: ((error: Error) => void) | undefined;

  ask<Name extends JobName>(name: Name, input: JobInput<Name>, asking: Asking = {}): Promise<JobOutput<Name>> {
    const job = this.#queue.then(() => this.#run(name, input, asking));
    this.#queue = job.catch(() => undefined);
    return job as Promise<JobOutput<Name>>;
  }

  /** The next job starts a new worker. */
  end(reason: string = 'Stopped.'): void {
    this.#started?.worker.terminate();
    this.#started = undefined;
    this.#fail?.(new Error(reason));
  }

  #start(): Remote<RunJob> {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onerror = () => this.end('The work could not start. Check the connection, and try again.');
    this.#started = { worker, runJob: wrap<RunJob>(worker) };
    return this.#started.runJob;
  }

  #run(name: JobName, input: unknown, { signal, onProgress }: Asking): Promise<unknown> {
    signal?.throwIfAborted();
    const runJob = this.#started?.runJob ?? this.#start();
    let timer: number | undefined;
    let isRunning = true;
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.end('This takes too long to work out.'), PATIENCE_MS);
    };
    // Progress has a channel of its own, so it may arrive after the answer.
    const progress: Progress = (share) => {
      if (!isRunning) return;
      wait();
      onProgress?.(share);
    };
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      wait();
      runJob(name, input, proxy(progress)).then(resolve, reject);
    }).finally(() => {
      isRunning = false;
      clearTimeout(timer);
    });
  }
}

/** For what a person waits on: loading, edits, meanings and traces. */
export const EDITOR_WORKER: EditorWorker = new EditorWorker();
/** The search for example hands must not hold up an edit. */
export const EXAMPLES_WORKER: EditorWorker = new EditorWorker();
