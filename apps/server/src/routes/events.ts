import { gameQuery } from '@tenace/api';
import type { App } from '@tenace/http';
import type { Game } from '@tenace/table';
import { ownGame } from '../identity.ts';
import type { Limits } from '../limits/limits.ts';
import { newestWriter } from '../limits/newest-writer.ts';
import { playStateOf } from '../play-state.ts';
import type { Services } from '../services.ts';

const eventOf = (game: Game): string => `data: ${JSON.stringify(playStateOf(game))}\n\n`;

export function eventRoutes(app: App, services: Services, limits: Limits): void {
  const summary = 'Server-sent events: the state at once, and again after each change';
  const streams = new Set<{ close(): void }>();
  app.stopping.addEventListener('abort', () => {
    for (const stream of streams) stream.close();
  });

  app.get(
    '/api/events',
    { sse: 'manual', exposeHeadRoute: false, schema: { summary, querystring: gameQuery } },
    async (request, reply) => {
      const first = await ownGame(services, request, request.query.game_id);
      const release = await limits.openStream(request);
      const { sse, raw } = reply;
      // A caller who hung up while we waited will give no other sign.
      if (raw.destroyed) return release();
      const send = newestWriter(raw, eventOf);
      sse.keepAlive();
      sse.sendHeaders();
      streams.add(sse);
      sse.onClose(() => streams.delete(sse));
      sse.onClose(release);
      sse.onClose(services.tables.watch(first.id, send));
      send(first);
      if (app.stopping.aborted) return sse.close();
      // Read again, now that no change can be missed. Failing that, the listener connects again.
      await services.tables.open(first.id).then(
        (game) => game && send(game),
        () => sse.close(),
      );
    },
  );
}
