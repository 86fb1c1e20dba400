import { randomUUID } from 'node:crypto';
import type { RunOptions, TaskInput, TaskName, TaskOutput, TaskReply, TaskRunner } from '@tenace/tasks';
import { outputOf, URGENCY_OF } from '@tenace/tasks';
import type pg from 'pg';
import { QueueLink } from './queue-link.ts';
import type { QueuedTask } from './queued-task.ts';

/** Workers that let a job lapse, and finished no other meanwhile, are left alone for this long. */
const REST_MS = 10_000;

export interface WorkQueueOptions extends RunOptions {
  /** How long to wait for a worker's answer. */
  readonly patienceMs?: number;
}

interface Wait {
  readonly player: string | undefined;
  /** With the job's reply, or with null to take it back. */
  end(reply: TaskReply | null): void;
}

/**
 * Runs tasks on workers while there are any. Whatever they do not answer in time is taken back and run here, so the
 * queue holds nothing that could be lost.
 */
export class WorkQueue implements TaskRunner {
  readonly #local: TaskRunner;
  readonly #patienceMs: number;
  readonly #waiting: Map<string, Wait> = new Map();
  #link: QueueLink | undefined;
  #workers: number = 0;
  #clockLead: number = 0;
  #lastReplyAt: number = 0;
  #restingUntil: number = 0;

  constructor(local: TaskRunner, patienceMs: number) {
    this.#local = local;
    this.#patienceMs = patienceMs;
  }

  get workers(): number {
    return this.#workers;
  }

  async run<Name extends TaskName>(
    task: Name,
    input: TaskInput<Name>,
    options: WorkQueueOptions = {},
  ): Promise<TaskOutput<Name>> {
    options.signal?.throwIfAborted();
    // A worker has no spare thread, so it gets nothing that could hold one for minutes.
    const isForWorkers = this.#workers > 0 && Date.now() >= this.#restingUntil && URGENCY_OF[task] !== 'hard-par';
    const link = isForWorkers ? this.#link : undefined;
    const reply =
      link && (await this.#ask(link, { task, input: JSON.stringify(input), clockLead: this.#clockLead }, options));
    return reply ? outputOf<Name>(reply) : this.#local.run(task, input, options);
  }

  async open(name: string, connection: pg.Pool): Promise<void> {
    const hear = (jobId: string, reply: TaskReply | null): void => {
      if (reply) this.#lastReplyAt = Date.now();
      this.#waiting.get(jobId)?.end(reply);
    };
    this.#link = new QueueLink(name, connection, { waiting: this.#waiting, hear });
    await this.#link.ready();
  }

  async countWorkers(clockLead: number): Promise<void> {
    this.#clockLead = clockLead;
    this.#workers = (await this.#link?.countWorkers()) ?? 0;
    if (this.#workers === 0) this.takeAllBack();
  }

  takeAllBack(): void {
    this.#workers = 0;
    for (const { end } of this.#waiting.values()) end(null);
  }

  async close(): Promise<void> {
    this.takeAllBack();
    const link = this.#link;
    this.#link = undefined;
    await link?.close();
  }

  #ask(link: QueueLink, job: QueuedTask, options: WorkQueueOptions): Promise<TaskReply | null> {
    const { signal, player, patienceMs = this.#patienceMs } = options;
    return new Promise((resolve) => {
      const [jobId, sentAt] = [randomUUID(), Date.now()];
      const takeBack = (): void => end(null);
      const timer = setTimeout(() => {
        if (this.#lastReplyAt < sentAt) this.#restingUntil = Date.now() + REST_MS;
        takeBack();
      }, patienceMs);
      // So that everyone's first job goes before anyone's second.
      const earlier = [...this.#waiting.values()].filter((wait) => wait.player === player).length;
      const sent = link.send(jobId, job, earlier);
      const end = (reply: TaskReply | null): void => {
        if (!this.#waiting.delete(jobId)) return;
        clearTimeout(timer);
        signal?.removeEventListener('abort', takeBack);
        // A job that cannot be removed is only done for nothing, or kept a little longer.
        sent.then(() => link.remove(jobId)).catch(() => {});
        resolve(reply);
      };
      this.#waiting.set(jobId, { player, end });
      signal?.addEventListener('abort', takeBack);
      sent.catch(takeBack);
    });
  }
}
