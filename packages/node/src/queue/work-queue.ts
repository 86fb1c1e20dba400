import { randomUUID } from 'node:crypto';
import type { RunOptions, TaskInput, TaskName, TaskOutput, TaskReply, TaskRunner } from '@tenace/tasks';
import { outputOf } from '@tenace/tasks';
import { createPostgresBackend, Queue, QueueEvents } from 'bullmq';
import type pg from 'pg';
import type { QueuedTask } from './queued-task.ts';

/** Workers that let a job lapse, and finished no other meanwhile, are left alone for this long. */
const REST_MS = 10_000;

/** BullMQ can miss the signal that a job has ended, and then sees it only when it next looks. */
const LOOK_AGAIN_MS = 250;

export interface WorkQueueOptions extends RunOptions {
  /** How long to wait for a worker's answer. */
  readonly patienceMs?: number;
}

interface Link {
  readonly queue: Pick<Queue<QueuedTask>, 'add' | 'remove' | 'getWorkersCount' | 'close'>;
  readonly events: Pick<QueueEvents, 'close'>;
}

/**
 * Runs tasks on workers while there are any. Whatever they do not answer in time is taken back and run here, so the
 * queue holds nothing that could be lost.
 */
export class WorkQueue implements TaskRunner {
  readonly #local: TaskRunner;
  readonly #patienceMs: number;
  /** Ends the wait for each job: with its reply, or with null to take it back. */
  readonly #waiting: Map<string, (reply: TaskReply | null) => void> = new Map();
  #link: Link | undefined;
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
    { signal, patienceMs = this.#patienceMs }: WorkQueueOptions = {},
  ): Promise<TaskOutput<Name>> {
    signal?.throwIfAborted();
    const link = this.#workers > 0 && Date.now() >= this.#restingUntil ? this.#link : undefined;
    const reply =
      link &&
      (await this.#ask(link, { task, input: JSON.stringify(input), clockLead: this.#clockLead }, patienceMs, signal));
    if (!reply) return this.#local.run(task, input, { signal });
    return outputOf<Name>(reply);
  }

  async open(name: string, connection: pg.Pool): Promise<void> {
    const queue = new Queue(name, { connection }, createPostgresBackend);
    const events = new QueueEvents(
      name,
      { connection, blockingTimeout: LOOK_AGAIN_MS, lastEventId: '0' },
      createPostgresBackend,
    );
    this.#link = { queue, events };
    // BullMQ reconnects by itself, and `countWorkers` reports a lost database.
    for (const part of [queue, events] as NodeJS.EventEmitter[]) part.on('error', () => {});
    events.on('completed', ({ jobId, returnvalue }) => {
      this.#lastReplyAt = Date.now();
      this.#waiting.get(jobId)?.(JSON.parse(returnvalue));
    });
    events.on('failed', ({ jobId }) => this.#waiting.get(jobId)?.(null));
    await Promise.all([queue.waitUntilReady(), events.waitUntilReady()]);
  }

  async countWorkers(clockLead: number): Promise<void> {
    this.#clockLead = clockLead;
    this.#workers = (await this.#link?.queue.getWorkersCount()) ?? 0;
    if (this.#workers === 0) this.takeAllBack();
  }

  takeAllBack(): void {
    this.#workers = 0;
    for (const end of this.#waiting.values()) end(null);
  }

  async close(): Promise<void> {
    this.takeAllBack();
    const link = this.#link;
    this.#link = undefined;
    await Promise.allSettled([link?.events.close(), link?.queue.close()]);
  }

  #ask({ queue }: Link, job: QueuedTask, patienceMs: number, signal?: AbortSignal): Promise<TaskReply | null> {
    return new Promise((resolve) => {
      const [jobId, sentAt] = [randomUUID(), Date.now()];
      const takeBack = (): void => end(null);
      const timer = setTimeout(() => {
        if (this.#lastReplyAt < sentAt) this.#restingUntil = Date.now() + REST_MS;
        takeBack();
      }, patienceMs);
      const added = queue.add(job.task, job, { jobId, removeOnComplete: true, removeOnFail: true });
      const end = (reply: TaskReply | null): void => {
        if (!this.#waiting.delete(jobId)) return;
        clearTimeout(timer);
        signal?.removeEventListener('abort', takeBack);
        // A job that cannot be removed is only done for nothing.
        if (!reply) added.then(() => queue.remove(jobId)).catch(() => {});
        resolve(reply);
      };
      this.#waiting.set(jobId, end);
      signal?.addEventListener('abort', takeBack);
      added.catch(takeBack);
    });
  }
}
