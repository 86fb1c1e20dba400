import fastifyStatic from '@fastify/static';
import { Refused } from '@tenace/api';
import type { App } from '@tenace/http';

/** Serves the built page. Its own paths, such as a game's, all lead to index.html. */
export async function pageRoutes(app: App, folder: string | undefined): Promise<void> {
  if (folder) await app.register(fastifyStatic, { root: folder });
  app.setNotFoundHandler((request, reply) => {
    const isPage = request.method === 'GET' && !/^\/(api|assets)(\/|$)/.test(request.url);
    if (folder && isPage) return reply.sendFile('index.html');
    throw new Refused('no-such-route', 'There is no such route. GET /api/openapi.json lists them.');
  });
}
