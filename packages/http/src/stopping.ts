import type { Server } from 'node:http';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Refused } from '@tenace/api';
import type { FastifyInstance } from 'fastify';

declare module 'fastify' {
  interface FastifyInstance {
    /** Aborted when the app begins to close. A reply that would never end by itself must end then. */
    readonly stopping: AbortSignal;
  }
}

/** Longer than a robot's move, and shorter than the ten seconds that Docker allows. */
const GRACE_MS = 8000;

const LULL_MS = 10;
const MOST_LULLS = 50;

/** Requests that were sent but are not yet read deserve a refusal, which says that nothing was done; a reset does not. */
async function lull(server: Server): Promise<void> {
  let stirred = true;
  const stir = (): void => {
    stirred = true;
  };
  server.on('connection', stir).on('request', stir);
  for (let count = 0; stirred && count < MOST_LULLS; count++) {
    stirred = false;
    await sleep(LULL_MS);
    await nextTurn();
  }
}

/** On closing, the app refuses new requests, and answers those under way before it hangs up. */
export function stopGently(app: FastifyInstance): void {
  const stop = new AbortController();
  let underWay = 0;
  let onQuiet = (): void => {};

  function done(): void {
    if (--underWay === 0) onQuiet();
  }

  app.decorate('stopping', stop.signal);
  app.addHook('onRequest', async (_, reply) => {
    if (stop.signal.aborted)
      throw new Refused('stopping', 'Tenace is stopping. Please try again shortly.', { retryAfter: 1 });
    underWay++;
    reply.raw.once('close', done);
  });
  app.addHook('preClose', async () => {
    stop.abort();
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      onQuiet = resolve;
      timer = setTimeout(resolve, underWay > 0 ? GRACE_MS : 0);
    });
    clearTimeout(timer);
    await lull(app.server);
  });
}
