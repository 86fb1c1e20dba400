import { setTimeout as sleep } from 'node:timers/promises';
import { type Log, withTimeout } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { byWorkKind, WORK_KINDS, type WorkKind } from '@tenace/tasks';
import type pg from 'pg';
import { postgresCauseOf } from '../postgres-url.ts';
import { clockLeadOver, connectQueue } from './connection.ts';
import { queueName } from './queued-task.ts';
import { WorkQueue } from './work-queue.ts';

const ROLL_CALL_EVERY_MS = 1000;
const ROLL_CALL_MS = 5000;

/** A card that is thought about for a set time has a patience of its own. */
const PATIENCE_MS: Readonly<Record<WorkKind, number>> = { table: 30_000, review: 10_000, background: 120_000 };

export interface QueueOptions {
  readonly databaseUrl: string;
  readonly release: string;
  readonly log: Log;
}

/** A server's end of the queue. Until it is started, and whenever it has no workers, tasks run on `local`. */
export class RobotQueue {
  readonly runners: Readonly<Record<WorkKind, WorkQueue>>;
  readonly #options: QueueOptions;
  readonly #closed: AbortController = new AbortController();
  #pool: pg.Pool | undefined;
  #watching: Promise<void> | undefined;
  #reachable: boolean = true;

  constructor(local: Readonly<Record<WorkKind, TaskRunner>>, options: QueueOptions) {
    this.runners = byWorkKind((kind) => new WorkQueue(local[kind], PATIENCE_MS[kind]));
    this.#options = options;
  }

  /** Never fails: a queue that cannot be reached is logged, and tried again. */
  async start(): Promise<void> {
    await this.#callRoll();
    this.#watching = this.#watch();
  }

  async close(): Promise<void> {
    this.#closed.abort();
    await this.#watching;
    await this.#disconnect();
  }

  async #watch(): Promise<void> {
    const { signal } = this.#closed;
    while (await sleep(ROLL_CALL_EVERY_MS, true, { signal }).catch(() => false)) await this.#callRoll();
  }

  async #callRoll(): Promise<void> {
    const { log } = this.#options;
    const before = this.runners.table.workers;
    try {
      const pool = this.#pool ?? (await this.#connect());
      const count = async (): Promise<void> => {
        const clockLead = await clockLeadOver(pool);
        for (const kind of WORK_KINDS) await this.runners[kind].countWorkers(clockLead);
      };
      await withTimeout(count, ROLL_CALL_MS, this.#closed.signal);
      this.#reachable = true;
    } catch (error) {
      for (const kind of WORK_KINDS) this.runners[kind].takeAllBack();
      if (this.#closed.signal.aborted) return;
      if (this.#reachable)
        log.warn({ cause: postgresCauseOf(error) }, 'The robot queue is out of reach; robots think here');
      this.#reachable = false;
    }
    const { workers } = this.runners.table;
    if (workers !== before) log.info({ workers }, 'The number of robot workers has changed');
  }

  async #connect(): Promise<pg.Pool> {
    const { databaseUrl, release } = this.#options;
    const pool = await connectQueue(databaseUrl);
    this.#pool = pool;
    try {
      for (const kind of WORK_KINDS) await this.runners[kind].open(queueName(release, kind), pool);
      return pool;
    } catch (error) {
      // BullMQ never retries a first connection.
      await this.#disconnect();
      throw error;
    }
  }

  async #disconnect(): Promise<void> {
    await Promise.all(WORK_KINDS.map((kind) => this.runners[kind].close()));
    await this.#pool?.end();
    this.#pool = undefined;
  }
}
