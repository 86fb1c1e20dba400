import type { WorkKind } from '@tenace/tasks';
import { ThreadPool } from './pool.ts';

/** Threads for each kind of work. A person's table goes ahead of reviews and of background tables. */
export function threadPools(threads?: number): Record<WorkKind, ThreadPool> {
  const table = new ThreadPool({ threads });
  return {
    table,
    review: new ThreadPool({ threads, lowPriority: true }),
    // One core is left alone, for where threads have no priorities.
    background: new ThreadPool({ threads: Math.max(1, table.threads - 1), lowPriority: true }),
  };
}
