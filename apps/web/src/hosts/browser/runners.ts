import type { performTask } from '@tenace/tasks/perform';
import type { TaskRunner, WorkKind } from '@tenace/tasks/port';
import { transfer, wrap } from 'comlink';
import { type TaskWorker, WorkerRunner } from './worker-runner.ts';

/** Starts a task worker that answers at `port`, and gives the function that ends it. */
export type StartWorker = (port: MessagePort) => Promise<() => void>;

/** Long enough to carry a worker from one task of a review to the next, or from the result to the review. */
const IDLE_MS = 10_000;

function taskWorker(startWorker: StartWorker): TaskWorker {
  const { port1, port2 } = new MessageChannel();
  const perform = wrap<typeof performTask>(port1);
  const started = startWorker(transfer(port2, [port2]));
  return {
    perform: (task, input) => perform(task, input),
    end(): void {
      port1.close();
      started.then((end) => end());
    },
  };
}

/** Few workers, since each has its own copy of the bidding systems and of the solver's memory. */
export function runnersOn(startWorker: StartWorker): Record<WorkKind, TaskRunner> {
  const start = (): TaskWorker => taskWorker(startWorker);
  // One worker both bids and plays, so that it knows the systems by the opening lead.
  const table = new WorkerRunner({ start, most: 1 });
  const review = new WorkerRunner({ start, most: navigator.hardwareConcurrency > 2 ? 2 : 1, idleMs: IDLE_MS });
  return {
    // A hard deal's double-dummy table must not hold up the next board.
    table: { run: (task, input, options) => (task === 'solveTable' ? review : table).run(task, input, options) },
    review,
    background: new WorkerRunner({ start, most: 1, idleMs: IDLE_MS }),
  };
}
