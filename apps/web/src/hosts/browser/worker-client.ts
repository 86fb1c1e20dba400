import { type Client, type OutputOf, Refused } from '@tenace/api/client';
import { proxy, type Remote, wrap } from 'comlink';
import { whileVisible } from '../while-visible.ts';
import type { Answer, AppWorker, Heard } from './app-worker.ts';
import type { StartWorker } from './runners.ts';
import { loaded, notLoaded, startTaskWorker } from './start-worker.ts';

/** Tells the table that its robots are waiting for the network. */
const failures = new EventTarget();

/** The page starts every worker: one started by another worker may miss the service worker, and so fail offline. */
const startWorker: StartWorker = async (port) =>
  proxy(startTaskWorker(port, () => failures.dispatchEvent(new Event('failure'))));

let starting: Promise<{ readonly app: Remote<AppWorker> }> | undefined;

/** The application's worker. One that could not be fetched is started again by the next call. */
export function started(): Promise<{ readonly app: Remote<AppWorker> }> {
  starting ??= loaded(
    new Worker(new URL('./app-worker.ts', import.meta.url), { type: 'module', name: 'application' }),
  ).then(
    (worker) => {
      const app = wrap<AppWorker>(worker);
      app.start(proxy(startWorker));
      return { app };
    },
    (refused: Refused) => {
      starting = undefined;
      throw refused;
    },
  );
  return starting;
}

export const call: Client['call'] = (name, input, { signal } = {}) =>
  new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => reject(signal.reason));
    started()
      .then<Answer>(({ app }) => app.call(name, input))
      .then((answer) => {
        if ('refusal' in answer) reject(Refused.from(answer.refusal));
        else resolve(answer.output as OutputOf<typeof name>);
      }, reject);
  });

export const watch: Client['watch'] = (gameId, watcher) =>
  whileVisible((again, signal) => {
    function hear(heard: Heard): void {
      if (signal.aborted) return;
      if ('state' in heard) watcher.onState(heard.state);
      else watcher.onTrouble?.(Refused.from(heard.trouble));
    }
    function wait(): void {
      const { data } = notLoaded();
      hear({ trouble: data });
      again(data.retryAfter ?? 0);
    }
    failures.addEventListener('failure', wait, { signal });
    started()
      .then(({ app }) => app.watch(gameId, proxy(hear)))
      .then((stop) => (signal.aborted ? stop() : signal.addEventListener('abort', () => stop())), wait);
  });
