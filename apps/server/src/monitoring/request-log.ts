import type { App } from '@tenace/http';
import type { FastifyBaseLogger } from 'fastify';

/** Logs the start and the stop, and at the level debug each request. */
export function logRequests(app: App, log: FastifyBaseLogger): void {
  app.addHook('onListen', async () => {
    log.info({ listening: app.server.address() }, 'Started');
    app.stopping.addEventListener('abort', () => log.info('Stopping, once the requests under way are answered'));
  });
  if (log.level !== 'debug') return;
  // The route stands for the URL, and no header or body is logged, so that no token can be.
  app.addHook('onResponse', async ({ method, routeOptions, ip }, { statusCode, elapsedTime }) => {
    log.debug({ method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime), ip }, 'Answered');
  });
}
