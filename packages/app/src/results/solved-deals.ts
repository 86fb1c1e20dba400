import { Refused } from '@tenace/api';
import { type Deal, formatDeal } from '@tenace/domain';
import type { TrickTable } from '@tenace/solver';
import type { TaskRunner } from '@tenace/tasks';
import { LRUCache } from 'lru-cache';
import { runWithin, type TimeLimit } from '../shared/time-limits.ts';

/** A freak deal can take minutes. */
const SOLVING: TimeLimit = {
  ms: 20_000,
  refusal: () => new Refused('too-slow', 'This deal could not be solved in time.'),
};

/** The double-dummy tables of recent deals. Those who ask for one at the same time share the work. */
export class SolvedDeals {
  readonly #tables: LRUCache<string, TrickTable, () => Promise<TrickTable>> = new LRUCache({
    max: 1000,
    fetchMethod: (_key, _stale, { context: solve }) => solve(),
  });

  tableOf(deal: Deal, threads: TaskRunner): Promise<TrickTable> {
    return this.#tables.forceFetch(formatDeal(deal), {
      context: () => runWithin(threads, 'solveTable', deal, SOLVING),
    });
  }
}
