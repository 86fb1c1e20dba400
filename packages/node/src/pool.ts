import { availableParallelism } from 'node:os';
import { Scheduler } from '@tenace/tasks/port';
import { type NodeThreadOptions, startThread } from './thread.ts';

/** Tasks heed an abort within a millisecond, but not while they load a system, which is slow on a starved machine. */
const GRACE_MS = 10_000;

export interface PoolOptions extends NodeThreadOptions {
  /** How many tasks run at once; by default, one for each core. */
  readonly threads?: number | undefined;
  readonly idleMs?: number;
  readonly spareAfterMs?: number;
  readonly graceMs?: number;
}

/** The scheduler on Node's threads. */
export class ThreadPool extends Scheduler {
  constructor({
    threads = availableParallelism(),
    idleMs,
    spareAfterMs,
    graceMs = GRACE_MS,
    ...thread
  }: PoolOptions = {}) {
    super({ threads, idleMs, spareAfterMs, graceMs, start: () => startThread(thread) });
  }
}
