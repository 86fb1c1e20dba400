import type { TaskReply } from '@tenace/tasks';
import { createPostgresBackend, Queue, QueueEvents } from 'bullmq';
import type pg from 'pg';
import type { QueuedTask } from './queued-task.ts';

const LOOK_AGAIN_MS = 250;

/** A finished job is removed by the server that reads it. This is for those that no server waits for any longer. */
const KEPT = { age: 60 } as const;

export interface Listener {
  /** The ids of the jobs whose replies are wanted. */
  readonly waiting: Pick<ReadonlySet<string>, 'has' | 'size'>;
  /** With null when the job failed. */
  hear(jobId: string, reply: TaskReply | null): void;
}

type Jobs = Pick<
  Queue<QueuedTask, string>,
  'add' | 'remove' | 'getJob' | 'getRanges' | 'getWorkersCount' | 'waitUntilReady' | 'close'
>;

/**
 * Sends jobs to one queue, and reads their replies from the jobs themselves. An event only says to look now: BullMQ's
 * cursor passes for good an event that commits after a later one.
 */
export class QueueLink {
  readonly #jobs: Jobs;
  readonly #events: Pick<QueueEvents, 'waitUntilReady' | 'close'>;
  readonly #listener: Listener;
  readonly #timer: NodeJS.Timeout;
  #isLooking: boolean = false;

  constructor(name: string, connection: pg.Pool, listener: Listener) {
    const jobs = new Queue(name, { connection }, createPostgresBackend);
    const events = new QueueEvents(
      name,
      { connection, lastEventId: '0', blockingTimeout: LOOK_AGAIN_MS },
      createPostgresBackend,
    );
    // BullMQ reconnects by itself, and `countWorkers` reports a lost database.
    for (const part of [jobs, events] as NodeJS.EventEmitter[]) part.on('error', () => {});
    const wake = ({ jobId }: { readonly jobId: string }): void => void this.#collect(jobId).catch(() => {});
    events.on('completed', wake).on('failed', wake);
    this.#jobs = jobs;
    this.#events = events;
    this.#listener = listener;
    this.#timer = setInterval(() => this.#look().catch(() => {}), LOOK_AGAIN_MS);
  }

  async ready(): Promise<void> {
    await Promise.all([this.#jobs.waitUntilReady(), this.#events.waitUntilReady()]);
  }

  countWorkers(): Promise<number> {
    return this.#jobs.getWorkersCount();
  }

  /** Workers take the lowest `priority` first. */
  async send(jobId: string, job: QueuedTask, priority: number): Promise<void> {
    await this.#jobs.add(job.task, job, { jobId, priority, removeOnComplete: KEPT, removeOnFail: KEPT });
  }

  async remove(jobId: string): Promise<void> {
    await this.#jobs.remove(jobId);
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await Promise.allSettled([this.#events.close(), this.#jobs.close()]);
  }

  async #look(): Promise<void> {
    if (this.#isLooking || this.#listener.waiting.size === 0) return;
    this.#isLooking = true;
    try {
      const finished = await this.#jobs.getRanges(['completed', 'failed'], 0, -1);
      await Promise.all(finished.map((jobId) => this.#collect(jobId)));
    } finally {
      this.#isLooking = false;
    }
  }

  async #collect(jobId: string): Promise<void> {
    const job = this.#listener.waiting.has(jobId) ? await this.#jobs.getJob(jobId) : undefined;
    if (job?.finishedOn) this.#listener.hear(jobId, job.returnvalue ? JSON.parse(job.returnvalue) : null);
  }
}
