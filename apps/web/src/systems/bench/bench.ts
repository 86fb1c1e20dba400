import type { JobInput, JobName, JobOutput, Progress, Report } from './jobs.ts';

/** A worker that says nothing for this long is ended. */
const PATIENCE_MS = 60_000;

interface Asking {
  /** A job that is no longer wanted when its turn comes is not begun. */
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

/** A worker that does one job at a time, and can be ended in the middle of one. */
export class Bench {
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #fail: ((error: Error) => void) | undefined;

  ask<Name extends JobName>(name: Name, input: JobInput<Name>, asking: Asking = {}): Promise<JobOutput<Name>> {
    const job = this.#queue.then(() => this.#run({ name, input }, asking));
    this.#queue = job.catch(() => undefined);
    return job as Promise<JobOutput<Name>>;
  }

  /** The next job starts a new worker. */
  end(reason: string = 'Stopped.'): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#fail?.(new Error(reason));
  }

  #run(job: object, { signal, onProgress }: Asking): Promise<unknown> {
    signal?.throwIfAborted();
    this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    const worker = this.#worker;
    let timer: number | undefined;
    const wait = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => this.end('This pack takes too long to work out.'), PATIENCE_MS);
    };
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      worker.onerror = () => this.end('The editor could not start. Is Tenace still running?');
      worker.onmessage = ({ data }: MessageEvent<Report>) => {
        wait();
        if ('share' in data) onProgress?.(data.share);
        else if ('error' in data) reject(new Error(data.error));
        else resolve(data.output);
      };
      wait();
      worker.postMessage(job);
    }).finally(() => clearTimeout(timer));
  }
}

/** For what a person waits on: loading, edits, meanings and traces. */
export const QUICK: Bench = new Bench();
/** The search for example hands must not hold up an edit. */
export const SEARCHING: Bench = new Bench();
