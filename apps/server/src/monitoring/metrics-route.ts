import { Refused } from '@tenace/api';
import { type AddressTest, type App, among } from '@tenace/http';
import type { FastifyRequest } from 'fastify';
import { addRoute } from '../http/routes.ts';
import { type Measured, measure } from './metrics.ts';

interface MetricsOptions {
  readonly publicUrl?: URL | undefined;
  readonly readsMetrics?: AddressTest | undefined;
}

const isThisMachine = among(['127.0.0.0/8', '::1']);

export function metricsRoutes(app: App, measured: Measured, { publicUrl, readsMetrics }: MetricsOptions): void {
  const register = measure(app, measured);

  /** Through a proxy, the whole world comes from the proxy's address. */
  function mayRead({ headers, socket }: FastifyRequest): boolean {
    const asked = new URL(`http://${headers.host}`);
    const proxied =
      ['x-forwarded-for', 'x-real-ip', 'forwarded'].some((name) => name in headers) ||
      (asked.hostname === publicUrl?.hostname && Number(asked.port) !== socket.localPort);
    return !proxied && (isThisMachine(socket.remoteAddress) || readsMetrics?.(socket.remoteAddress) === true);
  }

  addRoute(app, 'metrics', async (_, request, reply) => {
    if (!mayRead(request)) {
      const from = "the server's own machine or an address in --metrics-from";
      throw new Refused('not-for-you', `Metrics are read from ${from}, and not through a proxy.`);
    }
    return reply.type(register.contentType).send(await register.metrics());
  });
}
