import type { PlayState } from '@tenace/api';
import type { CallName, Client, RefusalData, Refused } from '@tenace/api/client';
import { Application, localClient } from '@tenace/app';
import { openBrowserStore } from '@tenace/store-idb';
import { threadedStrategies } from '@tenace/tasks/port';
import { expose, proxy } from 'comlink';
import { runnersOn, type StartWorker } from './runners.ts';

// The application, on a thread of its own. Each tab has one, and they share the games in IndexedDB.

/** An error loses its fields between threads, so a refusal travels as a value. */
export type Answer = { readonly output: unknown } | { readonly refusal: RefusalData };
export type Heard = { readonly state: PlayState } | { readonly trouble: RefusalData };

/** A search ends by itself. A robot waits longer only for its worker to be fetched, which beats a move at random. */
const ROBOT_TIMEOUT_MS = 24 * 3600_000;

let client: Client;

const APP_WORKER = {
  /** Comes before any other call. */
  start(startWorker: StartWorker): void {
    const runners = runnersOn(startWorker);
    const strategies = threadedStrategies(runners.table);
    const robots = { strategies, fallback: strategies.baseline, timeoutMs: ROBOT_TIMEOUT_MS };
    client = localClient(new Application({ store: openBrowserStore(), runners, robots, log: console }));
  },

  call: (name: CallName, input: unknown): Promise<Answer> =>
    client.call(name, input as never).then(
      (output) => ({ output }),
      ({ data }: Refused) => ({ refusal: data }),
    ),

  watch: (gameId: string, hear: (heard: Heard) => void) =>
    proxy(
      client.watch(gameId, { onState: (state) => hear({ state }), onTrouble: ({ data }) => hear({ trouble: data }) }),
    ),
};

export type AppWorker = typeof APP_WORKER;

expose(APP_WORKER);
postMessage('loaded');
