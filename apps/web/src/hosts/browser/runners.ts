import type { performTask } from '@tenace/tasks/perform';
import { routed, Scheduler, type TaskRunner, type TaskThread, type WorkKind } from '@tenace/tasks/port';
import { transfer, wrap } from 'comlink';

/** Starts a task worker that answers at `port`, and gives the function that ends it. */
export type StartWorker = (port: MessagePort) => Promise<() => void>;

export interface TaskWorker {
  /** Answers once the worker's file has been fetched and run. */
  loaded(): true;
  perform: typeof performTask;
}

/** Long enough to carry a worker from one task of a review to the next, or from the result to the review. */
const IDLE_MS = 10_000;

/**
 * Without shared memory a worker cannot be told to stop, only ended, and the next must load the bidding systems again.
 * So an aborted task has this long to finish, which is enough for the search for a card.
 */
const GRACE_MS = 1200;

async function startThread(startWorker: StartWorker): Promise<TaskThread> {
  const { port1, port2 } = new MessageChannel();
  const worker = wrap<TaskWorker>(port1);
  const end = await startWorker(transfer(port2, [port2]));
  await worker.loaded();
  return {
    perform: (task, input) => worker.perform(task, input),
    end(): void {
      port1.close();
      end();
    },
  };
}

/** Few workers, since each has its own copy of the bidding systems and of the solver's memory. */
export function runnersOn(startWorker: StartWorker): Record<WorkKind, TaskRunner> {
  const scheduler = (threads: number, idleMs?: number): Scheduler =>
    new Scheduler({ start: () => startThread(startWorker), threads, idleMs, graceMs: GRACE_MS });
  // One worker both bids and plays, so that it knows the systems by the opening lead.
  const table = scheduler(1);
  const review = scheduler(navigator.hardwareConcurrency > 2 ? 2 : 1, IDLE_MS);
  const [background, hardDeals] = [scheduler(1, IDLE_MS), scheduler(1, IDLE_MS)];
  return {
    // A hard deal's double-dummy table must not hold up the next board.
    table: routed((task) => (task === 'solveTable' ? review : table)),
    review,
    background: routed((task) => (task === 'hardParScore' ? hardDeals : background)),
  };
}
