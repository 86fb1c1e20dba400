import { randomUUID } from 'node:crypto';
import { gameListSchema, gameQuery, newGameBody, stateSchema } from '@tenace/api';
import type { Side } from '@tenace/domain';
import type { App } from '@tenace/http';
import { replies, tooLarge } from '@tenace/http';
import type { NamedSystem } from '@tenace/table';
import type { FastifyRequest } from 'fastify';
import { ownGame, playerOf, welcomePlayer } from '../identity.ts';
import { settingsFor } from '../new-game.ts';
import { namedSystem } from '../own-system.ts';
import { playStateOf } from '../play-state.ts';
import { boardToPractise } from '../practice.ts';
import type { Services } from '../services.ts';

/** Room for a whole event's records in `boards`. */
const NEW_GAME_BYTES = 4 << 20;

async function refuseOtherLargeBodies({ body, headers, server }: FastifyRequest): Promise<void> {
  const usual = server.initialConfig.bodyLimit ?? 0;
  if (Number(headers['content-length']) > usual && !('boards' in Object(body))) throw tooLarge(usual);
}

export function gameRoutes(app: App, services: Services): void {
  app.post(
    '/api/games',
    {
      bodyLimit: NEW_GAME_BYTES,
      preValidation: refuseOtherLargeBodies,
      schema: { summary: 'Start a game', body: newGameBody, response: replies(stateSchema) },
    },
    async (request, reply) => {
      const chosen = settingsFor(request.body, services.random);
      const systemOf = (side: Side): Promise<NamedSystem> =>
        namedSystem(services, request, request.body.systems?.[side]);
      const terms = { ...chosen, systems: { NS: await systemOf('NS'), EW: await systemOf('EW') } };
      const settings = { ...terms, firstBoard: await boardToPractise(services, terms, terms.firstBoard) };
      const player = await welcomePlayer(services, request, reply);
      return playStateOf(await services.tables.create({ id: randomUUID(), player, settings }));
    },
  );

  app.get(
    '/api/games',
    { schema: { summary: "The player's games", response: replies(gameListSchema) } },
    async (request) => {
      const player = await playerOf(services, request);
      return { games: player ? await services.games.gamesOf(player) : [] };
    },
  );

  app.get(
    '/api/get-play-state',
    { schema: { summary: 'The state of a game', querystring: gameQuery, response: replies(stateSchema) } },
    async (request) => {
      const game = await ownGame(services, request, request.query.game_id);
      services.backRoom.playOtherTables(game);
      return playStateOf(game);
    },
  );
}
