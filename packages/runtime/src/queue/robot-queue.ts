import { setTimeout as sleep } from 'node:timers/promises';
import { type Log, withTimeout } from '@tenace/table';
import type pg from 'pg';
import type { TaskRunner } from '../pool.ts';
import { postgresCauseOf } from '../postgres-url.ts';
import { clockLeadOver, connectQueue } from './connection.ts';
import { Lane } from './lane.ts';
import { byLane, LANES, type LaneName, queueName } from './lanes.ts';

const ROLL_CALL_EVERY_MS = 1000;
const ROLL_CALL_MS = 5000;

/** A card that is thought about for a set time has a patience of its own. */
const PATIENCE_MS: Readonly<Record<LaneName, number>> = { table: 30_000, review: 10_000, background: 120_000 };

export interface QueueOptions {
  readonly databaseUrl: string;
  readonly release: string;
  readonly log: Log;
}

/** A server's end of the queue. Until it is started, and whenever it has no workers, the lanes run on `local`. */
export class RobotQueue {
  readonly lanes: Readonly<Record<LaneName, Lane>>;
  readonly #options: QueueOptions;
  readonly #closed: AbortController = new AbortController();
  #pool: pg.Pool | undefined;
  #watching: Promise<void> | undefined;
  #reachable: boolean = true;

  constructor(local: Readonly<Record<LaneName, TaskRunner>>, options: QueueOptions) {
    this.lanes = byLane((lane) => new Lane(local[lane], PATIENCE_MS[lane]));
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
    const before = this.lanes.table.workers;
    try {
      const pool = this.#pool ?? (await this.#connect());
      const count = async (): Promise<void> => {
        const clockLead = await clockLeadOver(pool);
        for (const lane of LANES) await this.lanes[lane].countWorkers(clockLead);
      };
      await withTimeout(count, ROLL_CALL_MS, this.#closed.signal);
      this.#reachable = true;
    } catch (error) {
      for (const lane of LANES) this.lanes[lane].takeAllBack();
      if (this.#closed.signal.aborted) return;
      if (this.#reachable)
        log.warn({ cause: postgresCauseOf(error) }, 'The robot queue is out of reach; robots think here');
      this.#reachable = false;
    }
    const { workers } = this.lanes.table;
    if (workers !== before) log.info({ workers }, 'The number of robot workers has changed');
  }

  async #connect(): Promise<pg.Pool> {
    const { databaseUrl, release } = this.#options;
    const pool = await connectQueue(databaseUrl);
    this.#pool = pool;
    try {
      for (const lane of LANES) await this.lanes[lane].open(queueName(release, lane), pool);
      return pool;
    } catch (error) {
      // BullMQ never retries a first connection.
      await this.#disconnect();
      throw error;
    }
  }

  async #disconnect(): Promise<void> {
    await Promise.all(LANES.map((lane) => this.lanes[lane].close()));
    await this.#pool?.end();
    this.#pool = undefined;
  }
}
