import { playStateOf } from '@tenace/app';
import type { App } from '@tenace/http';
import type { Game } from '@tenace/table';
import { callerOf } from '../identity/cookie.ts';
import type { Limits } from '../limits/limits.ts';
import { newestWriter } from '../limits/newest-writer.ts';
import type { Services } from '../services.ts';
import { addRoute } from './routes.ts';

const eventOf = (game: Game): string => `data: ${JSON.stringify(playStateOf(game))}\n\n`;

export function eventRoutes(app: App, { application, players }: Services, limits: Limits): void {
  const streams = new Set<{ close(): void }>();
  app.stopping.addEventListener('abort', () => {
    for (const stream of streams) stream.close();
  });

  addRoute(app, 'watchGame', async ({ game_id }, request, reply) => {
    const first = await application.ownGame(game_id, callerOf(players, request, reply));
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
    sse.onClose(application.tables.watch(first.id, send));
    send(first);
    if (app.stopping.aborted) return sse.close();
    // Read again, now that no change can be missed. Failing that, the listener connects again.
    await application.tables.open(first.id).then(
      (game) => game && send(game),
      () => sse.close(),
    );
  });
}
