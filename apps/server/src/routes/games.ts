import { randomUUID } from 'node:crypto';
import { gameListSchema, gameQuery, newGameBody, stateSchema } from '@tenace/api';
import type { App } from '@tenace/http';
import { replies } from '@tenace/http';
import { dealBoard } from '@tenace/table';
import { ownGame, playerOf, welcomePlayer } from '../identity.ts';
import { playStateOf } from '../play-state.ts';
import type { Services } from '../services.ts';

export function gameRoutes(app: App, services: Services): void {
  app.post(
    '/api/games',
    { schema: { summary: 'Start a game', body: newGameBody, response: replies(stateSchema) } },
    async (request, reply) => {
      const { mode, seat, strategy, board, seed = null } = request.body;
      const player = await welcomePlayer(services, request, reply);
      const settings = { mode, seat, strategy, seed, firstBoard: board ?? dealBoard(1, seed, services.random) };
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
    async (request) => playStateOf(await ownGame(services, request, request.query.game_id)),
  );
}
