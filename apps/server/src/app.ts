import helmet from '@fastify/helmet';
import { fastifySSE } from '@fastify/sse';
import swagger from '@fastify/swagger';
import { type App, jsonApp, refuseStrangers } from '@tenace/http';
import type { FastifyBaseLogger } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import manifest from '../../../package.json' with { type: 'json' };
import { analysisRoutes } from './routes/analysis.ts';
import { claimRoutes } from './routes/claims.ts';
import { coachRoutes } from './routes/coach.ts';
import { eventRoutes } from './routes/events.ts';
import { explanationRoutes } from './routes/explanations.ts';
import { exportRoutes } from './routes/export.ts';
import { gameRoutes } from './routes/games.ts';
import { historyRoutes } from './routes/history.ts';
import { metricsRoutes } from './routes/metrics.ts';
import { moveRoutes } from './routes/moves.ts';
import { pageRoutes } from './routes/page.ts';
import { systemRoutes } from './routes/systems.ts';
import { travellerRoutes } from './routes/traveller.ts';
import type { Services } from './services.ts';

export interface AppOptions {
  /** The address that the server listens on. */
  readonly host: string;
  readonly log: FastifyBaseLogger;
  /** Where the built page is; without it, only the API is served. */
  readonly pageFolder?: string | undefined;
}

const ROUTES: readonly ((app: App, services: Services) => void)[] = [
  gameRoutes,
  moveRoutes,
  claimRoutes,
  coachRoutes,
  eventRoutes,
  explanationRoutes,
  systemRoutes,
  analysisRoutes,
  exportRoutes,
  travellerRoutes,
  historyRoutes,
  metricsRoutes,
];

export async function buildApp(services: Services, options: AppOptions): Promise<App> {
  const app = jsonApp(options.log);
  app.addHook('onRequest', refuseStrangers(options.host));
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
  for (const register of ROUTES) register(app, services);
  app.get('/api/openapi.json', { schema: { summary: 'This description' } }, async () => app.swagger());
  await pageRoutes(app, options.pageFolder);
  return app;
}
