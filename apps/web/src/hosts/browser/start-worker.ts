import { Refused } from '@tenace/api/client';

const RETRY_SECONDS = 2;

export const notLoaded = (): Refused =>
  new Refused('unreachable', 'Tenace has not finished loading. Check the connection, or load the page again.', {
    retryAfter: RETRY_SECONDS,
  });

/** Resolves when the worker first speaks. Rejects if its file cannot be fetched, as when a first visit is cut off. */
export const loaded = (worker: Worker): Promise<Worker> =>
  new Promise<Worker>((resolve, reject) => {
    worker.onmessage = () => resolve(worker);
    worker.onerror = () => {
      worker.terminate();
      reject(notLoaded());
    };
  }).finally(() => {
    worker.onmessage = null;
    worker.onerror = null;
  });

const newTaskWorker = (): Promise<Worker> =>
  loaded(new Worker(new URL('./task-worker.ts', import.meta.url), { type: 'module', name: 'tasks' }));

/**
 * Starts a worker that does tasks for `port`, and gives the function that ends it. It tries for as long as it must,
 * since a robot whose worker failed would have to move at random.
 */
export function startTaskWorker(port: MessagePort, onFailure: () => void): () => void {
  let isEnded = false;
  let running: Worker | undefined;
  function attempt(): void {
    if (isEnded) return;
    newTaskWorker().then(
      (worker) => {
        running = worker;
        if (isEnded) worker.terminate();
        else worker.postMessage(port, [port]);
      },
      () => {
        onFailure();
        setTimeout(attempt, 1000 * RETRY_SECONDS);
      },
    );
  }
  attempt();
  return () => {
    isEnded = true;
    running?.terminate();
  };
}
