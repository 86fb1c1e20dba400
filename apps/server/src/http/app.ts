import helmet from '@fastify/helmet';
import { fastifySSE } from '@fastify/sse';
import swagger from '@fastify/swagger';
import { OPERATION_NAMES, OPERATIONS } from '@tenace/api';
import { isAppOperation } from '@tenace/app';
import { type AddressTest, type App, jsonApp, refuseStrangers } from '@tenace/http';
import type { FastifyBaseLogger } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import manifest from '../../../../package.json' with { type: 'json' };
import { callerOf } from '../identity/cookie.ts';
import { playerRoutes } from '../identity/player-routes.ts';
import { type LimitSettings, Limits } from '../limits/limits.ts';
import { databaseProbe, healthRoutes } from '../monitoring/health.ts';
import { metricsRoutes } from '../monitoring/metrics-route.ts';
import { logRequests } from '../monitoring/request-log.ts';
import type { Services } from '../services.ts';
import { eventRoutes } from './events.ts';
import { pageRoutes } from './page.ts';
import { addRoute } from './routes.ts';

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

export async function buildApp(services: Services, options: AppOptions): Promise<App> {
  const { host, log, publicUrl } = options;
  const { application, players } = services;
  const app = jsonApp(log, options.isProxy);
  app.decorate('secureCookie', publicUrl?.protocol === 'https:');
  logRequests(app, log);
  const guard = refuseStrangers(host, publicUrl);
  // A load balancer may know the server by any name, and its health is no secret.
  app.addHook('onRequest', async (request) => (request.url === OPERATIONS.health.path ? undefined : guard(request)));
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
  const limits = new Limits(players, log, options.limits);
  await limits.guard(app);
  const isDatabaseUp = databaseProbe(services.db);
  for (const name of OPERATION_NAMES.filter(isAppOperation))
    addRoute(app, name, (input, request, reply) => application.run(name, input, callerOf(players, request, reply)));
  eventRoutes(app, services, limits);
  playerRoutes(app, services, options);
  healthRoutes(app, isDatabaseUp, services.isDamaged);
  metricsRoutes(app, { tables: application.tables, robots: application.robots, limits, isDatabaseUp }, options);
  addRoute(app, 'openApi', async () => app.swagger());
  await pageRoutes(app, options.pageFolder);
  return app;
}
