import { BIDDING_QUESTIONS, routed, type TaskName, type TaskRunner, URGENCY_OF, type WorkKind } from '@tenace/tasks';
import { ThreadPool } from './pool.ts';

export type ThreadPools = Readonly<Record<WorkKind | 'questions' | 'requests' | 'hardDeals', ThreadPool>>;

const IDLE_MS = 60_000;
/** In characters. */
const SMALL_SYSTEM = 10_000;

/** A running task cannot be set aside, so each kind of work has its own threads, and the less urgent give way. */
export function threadPools(threads?: number): ThreadPools {
  const table = new ThreadPool({ threads });
  return {
    table,
    // Each of these comes to hold every player's system, so they are few.
    questions: new ThreadPool({ threads: Math.ceil(table.threads / 4), youngMb: 12, spareAfterMs: 1000 }),
    requests: new ThreadPool({ threads, niceness: 3, idleMs: IDLE_MS }),
    review: new ThreadPool({ threads, niceness: 10, idleMs: IDLE_MS }),
    // One core is left alone, for where threads have no priorities.
    background: new ThreadPool({ threads: Math.max(1, table.threads - 1), niceness: 10, idleMs: IDLE_MS }),
    hardDeals: new ThreadPool({ threads: 1, niceness: 10, idleMs: IDLE_MS }),
  };
}

/** Such a system's trial takes a tenth of a second, and leaves it loaded where its calls will be made. */
const isSmallTrial = (task: TaskName, input: unknown): boolean =>
  task === 'trySystem' && JSON.stringify(input).length <= SMALL_SYSTEM;

/** A call by rule, which is also the fallback's, never waits for a search. */
export function runnersOn(pools: ThreadPools): Record<WorkKind, TaskRunner> {
  return {
    table: routed((task, input) => {
      if (task in BIDDING_QUESTIONS || isSmallTrial(task, input)) return pools.questions;
      return URGENCY_OF[task] === 'move' ? pools.table : pools.requests;
    }),
    review: pools.review,
    background: routed((task) => (task === 'hardParScore' ? pools.hardDeals : pools.background)),
  };
}
