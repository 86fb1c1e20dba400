import { gameQuery } from '@tenace/api';
import type { App } from '@tenace/http';
import type { Game } from '@tenace/table';
import { ownGame } from '../identity.ts';
import { playStateOf } from '../play-state.ts';
import type { Services } from '../services.ts';

/** A listener this far behind has stopped reading. It is dropped, and catches up when it connects again. */
const MOST_UNSENT_BYTES = 1 << 20;

export function eventRoutes(app: App, services: Services): void {
  const summary = 'Server-sent events: the state at once, and again after each change';

  app.get(
    '/api/events',
    { sse: 'manual', exposeHeadRoute: false, schema: { summary, querystring: gameQuery } },
    async (request, reply) => {
      const { id } = await ownGame(services, request, request.query.game_id);
      const { sse, raw } = reply;
      if (!sse.isConnected) return;
      let sent = -1;
      const send = (game: Game | null): void => {
        if (!game || game.version <= sent) return;
        sent = game.version;
        if (raw.writableLength > MOST_UNSENT_BYTES) raw.destroy();
        else raw.write(`data: ${JSON.stringify(playStateOf(game))}\n\n`);
      };
      sse.keepAlive();
      sse.sendHeaders();
      sse.onClose(services.tables.watch(id, send));
      // Read again, now that no change can be missed.
      send(await services.tables.open(id));
    },
  );
}
