import {
  outputOf,
  type RunOptions,
  type TaskInput,
  type TaskName,
  type TaskOutput,
  type TaskReply,
  type TaskRunner,
} from '@tenace/tasks/port';

export interface TaskWorker {
  perform(task: TaskName, input: unknown): Promise<TaskReply>;
  end(): void;
}

export interface WorkerRunnerOptions {
  readonly start: () => TaskWorker;
  /** The most workers at once. */
  readonly most: number;
  /** A worker with nothing to do for this long is ended, which frees the solver's memory. By default none is. */
  readonly idleMs?: number;
}

interface Job {
  readonly task: TaskName;
  readonly input: unknown;
  readonly signal: AbortSignal | undefined;
  readonly resolve: (reply: TaskReply) => void;
  readonly reject: (reason: unknown) => void;
}

/**
 * Without shared memory a worker cannot be told to stop, only ended, and the next must load the bidding systems again.
 * So an aborted task has this long to finish, which is enough for the search for a card.
 */
const GRACE_MS = 1200;

/** Runs tasks in Web Workers, one at a time in each, and in the order that they were asked. */
export class WorkerRunner implements TaskRunner {
  readonly #options: WorkerRunnerOptions;
  readonly #waiting: Job[] = [];
  readonly #idle: { readonly worker: TaskWorker; readonly timer?: ReturnType<typeof setTimeout> }[] = [];
  #busy: number = 0;

  constructor(options: WorkerRunnerOptions) {
    this.#options = options;
  }

  async run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    { signal }: RunOptions = {},
  ): Promise<TaskOutput<Name>> {
    signal?.throwIfAborted();
    const settled = new AbortController();
    const reply = new Promise<TaskReply>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(signal.reason), { signal: settled.signal });
      this.#waiting.push({ task, input, signal, resolve, reject });
      this.#next();
    });
    return outputOf<Name>(await reply.finally(() => settled.abort()));
  }

  #next(): void {
    while (this.#busy < this.#options.most) {
      const job = this.#waiting.shift();
      if (!job) return;
      if (!job.signal?.aborted) this.#perform(job);
    }
  }

  async #perform({ task, input, signal, resolve, reject }: Job): Promise<void> {
    const idle = this.#idle.pop();
    clearTimeout(idle?.timer);
    const worker = idle?.worker ?? this.#options.start();
    const done = new AbortController();
    const overdue = new Promise<never>((_, giveUp) => {
      signal?.addEventListener('abort', () => setTimeout(giveUp, GRACE_MS), { signal: done.signal });
    });
    this.#busy++;
    try {
      resolve(await Promise.race([worker.perform(task, input), overdue]));
      this.#rest(worker);
    } catch (error) {
      worker.end();
      reject(error);
    }
    done.abort();
    this.#busy--;
    this.#next();
  }

  #rest(worker: TaskWorker): void {
    const { idleMs } = this.#options;
    const retire = (): void => {
      this.#idle.splice(this.#idle.indexOf(idle), 1);
      worker.end();
    };
    const idle = { worker, timer: idleMs === undefined ? undefined : setTimeout(retire, idleMs) };
    this.#idle.push(idle);
  }
}
