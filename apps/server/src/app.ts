import helmet from '@fastify/helmet';
import { fastifySSE } from '@fastify/sse';
import swagger from '@fastify/swagger';
import { type AddressTest, type App, jsonApp, refuseStrangers } from '@tenace/http';
import type { FastifyBaseLogger } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import manifest from '../../../package.json' with { type: 'json' };
import { type LimitSettings, Limits } from './limits/limits.ts';
import { keepLog } from './logbook.ts';
import { analysisRoutes } from './routes/analysis.ts';
import { claimRoutes } from './routes/claims.ts';
import { coachRoutes } from './routes/coach.ts';
import { eventRoutes } from './routes/events.ts';
import { explanationRoutes } from './routes/explanations.ts';
import { exportRoutes } from './routes/export.ts';
import { gameRoutes } from './routes/games.ts';
import { databaseProbe, HEALTH, healthRoutes } from './routes/health.ts';
import { historyRoutes } from './routes/history.ts';
import { metricsRoutes } from './routes/metrics.ts';
import { moveRoutes } from './routes/moves.ts';
import { pageRoutes } from './routes/page.ts';
import { playerRoutes } from './routes/players.ts';
import { systemRoutes } from './routes/systems.ts';
import { travellerRoutes } from './routes/traveller.ts';
import type { Services } from './services.ts';

export interface AppOptions {
  /** The address that the server listens on. */
  readonly host: string;
  readonly log: FastifyBaseLogger;
  /** Where the built page is; without it, only the API is served. */
  readonly pageFolder?: string | undefined;
  /** Where players open it, when that is a proxy's address or another name. */
  readonly publicUrl?: URL | undefined;
  readonly isProxy?: AddressTest | undefined;
  /** Who may read the metrics, besides this machine. */
  readonly readsMetrics?: AddressTest | undefined;
  readonly limits?: Partial<LimitSettings>;
}

const ROUTES: readonly ((app: App, services: Services) => void)[] = [
  gameRoutes,
  moveRoutes,
  claimRoutes,
  coachRoutes,
  explanationRoutes,
  systemRoutes,
  analysisRoutes,
  exportRoutes,
  travellerRoutes,
  historyRoutes,
];

export async function buildApp(services: Services, options: AppOptions): Promise<App> {
  const { host, log, publicUrl } = options;
  const app = jsonApp(log, options.isProxy);
  app.decorate('secureCookie', publicUrl?.protocol === 'https:');
  keepLog(app, log);
  const guard = refuseStrangers(host, publicUrl);
  // A load balancer may know the server by any name, and its health is no secret.
  app.addHook('onRequest', async (request) => (request.url === HEALTH ? undefined : guard(request)));
  app.addHook('onRequest', async (request, reply) => {
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
  });
  // A tablet reaches the server over plain HTTP, so nothing may insist on HTTPS.
  await app.register(helmet, {
    strictTransportSecurity: false,
    contentSecurityPolicy: {
      directives: {
        upgradeInsecureRequests: null,
        fontSrc: ["'self'", 'data:'],
        // The page runs the solver, which is WebAssembly, in a worker.
        scriptSrc: ["'self'", "'wasm-unsafe-eval'"],
        workerSrc: ["'self'"],
        styleSrc: ["'self'", "'unsafe-inline'"],
      },
    },
  });
  await app.register(fastifySSE);
  await app.register(swagger, {
    openapi: { openapi: '3.1.0', info: { title: 'Tenace', version: manifest.version } },
    transform: jsonSchemaTransform,
  });
  const limits = new Limits(services, log, options.limits);
  await limits.guard(app);
  const isDatabaseUp = databaseProbe(services.db);
  for (const register of ROUTES) register(app, services);
  eventRoutes(app, services, limits);
  playerRoutes(app, services, options);
  healthRoutes(app, isDatabaseUp);
  metricsRoutes(app, { ...services, limits, isDatabaseUp }, options);
  app.get('/api/openapi.json', { schema: { summary: 'This description' } }, async () => app.swagger());
  await pageRoutes(app, options.pageFolder);
  return app;
}
