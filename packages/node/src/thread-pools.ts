import { BIDDING_QUESTIONS, type TaskName, type TaskRunner, URGENCY_OF, type WorkKind } from '@tenace/tasks';
import { ThreadPool } from './pool.ts';

export type ThreadPools = Readonly<Record<WorkKind | 'questions' | 'requests', ThreadPool>>;

const IDLE_MS = 60_000;

/** A running task cannot be set aside, so each kind of work has its own threads, and the less urgent give way. */
export function threadPools(threads?: number): ThreadPools {
  const table = new ThreadPool({ threads });
  return {
    table,
    questions: new ThreadPool({ threads: Math.ceil(table.threads / 4) }),
    requests: new ThreadPool({ threads, niceness: 3, idleMs: IDLE_MS }),
    review: new ThreadPool({ threads, niceness: 10, idleMs: IDLE_MS }),
    // One core is left alone, for where threads have no priorities.
    background: new ThreadPool({ threads: Math.max(1, table.threads - 1), niceness: 10, idleMs: IDLE_MS }),
  };
}

/** For the work of a table. A call by rule, which is also the fallback's, never waits for a search. */
export function tableRunner({ table, questions, requests }: ThreadPools): TaskRunner {
  const poolFor = (task: TaskName): TaskRunner =>
    task in BIDDING_QUESTIONS ? questions : URGENCY_OF[task] === 'move' ? table : requests;
  return { run: (task, input, options) => poolFor(task).run(task, input, options) };
}
