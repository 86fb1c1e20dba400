import type { FastifyInstance } from 'fastify';
import { Refused } from './refusals.ts';

declare module 'fastify' {
  interface FastifyInstance {
    /** Aborted when the app begins to close. A reply that would never end by itself must end then. */
    readonly stopping: AbortSignal;
  }
}

/** Longer than a robot's move, and shorter than the ten seconds that Docker allows. */
const GRACE_MS = 8000;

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
    if (stop.signal.aborted) throw new Refused(503, 'stopping', 'Tenace is stopping. Please try again shortly.', 1);
    underWay++;
    reply.raw.once('close', done);
  });
  app.addHook('preClose', async () => {
    stop.abort();
    if (underWay === 0) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      onQuiet = resolve;
      timer = setTimeout(resolve, GRACE_MS);
    });
    clearTimeout(timer);
  });
}
