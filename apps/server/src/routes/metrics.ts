import { type App, isLoopback, Refused } from '@tenace/http';
import { collectDefaultMetrics, Registry } from 'prom-client';

export function metricsRoutes(app: App): void {
  const register = new Registry();
  collectDefaultMetrics({ register });
  app.get('/metrics', { schema: { summary: 'Figures for Prometheus' } }, async (request, reply) => {
    if (!isLoopback(request.ip.replace(/^::ffff:/, '')))
      throw new Refused(403, 'not-for-you', "Metrics are read from the server's own machine.");
    return reply.type(register.contentType).send(await register.metrics());
  });
}
