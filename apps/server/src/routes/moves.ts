import { aiPlayBody, makeCallBody, type PlayState, playCardBody, stateSchema, versionedBody } from '@tenace/api';
import type { App } from '@tenace/http';
import { replies } from '@tenace/http';
import { awaitRobot, type Command, makeCall, nextBoard, playCard, replayBoard, undo } from '@tenace/table';
import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { ownGame } from '../identity.ts';
import { gameFrom } from '../outcomes.ts';
import { playStateOf } from '../play-state.ts';
import { boardToPractise } from '../practice.ts';
import type { Services } from '../services.ts';

type VersionedRequest = FastifyRequest<{ Body: z.output<typeof versionedBody> }>;

export function moveRoutes(app: App, services: Services): void {
  const response = replies(stateSchema);

  async function act(request: VersionedRequest, command: Command): Promise<PlayState> {
    const game = await ownGame(services, request, request.body.game_id);
    return playStateOf(gameFrom(await services.tables.act(game, request.body.version, command)));
  }

  app.post('/api/make-call', { schema: { summary: 'Make a call', body: makeCallBody, response } }, (request) =>
    act(request, makeCall(request.body.call)),
  );

  app.post('/api/play-card', { schema: { summary: 'Play a card', body: playCardBody, response } }, (request) =>
    act(request, playCard(request.body.position, request.body.card)),
  );

  app.post(
    '/api/next-board',
    { schema: { summary: 'Deal the next board', body: versionedBody, response } },
    async (request) => {
      const game = await ownGame(services, request, request.body.game_id);
      const next = nextBoard(services.random)(game);
      const action =
        'board' in next ? { ...next, board: await boardToPractise(services, game.settings, next.board) } : next;
      return playStateOf(gameFrom(await services.tables.act(game, request.body.version, () => action)));
    },
  );

  app.post(
    '/api/undo',
    { schema: { summary: "Go back to the person's last decision", body: versionedBody, response } },
    async (request) => {
      const game = await ownGame(services, request, request.body.game_id);
      return playStateOf(gameFrom(await undo(services.tables, game, request.body.version)));
    },
  );

  app.post(
    '/api/replay-board',
    { schema: { summary: 'Play this board again', body: versionedBody, response } },
    (request) => act(request, replayBoard),
  );

  app.post(
    '/api/get-ai-play',
    { schema: { summary: "Wait for a robot's move", body: aiPlayBody, response } },
    async (request) => {
      const { game_id, position, version } = request.body;
      const game = await ownGame(services, request, game_id);
      return playStateOf(gameFrom(await awaitRobot(services.tables, game, position, version ?? game.version)));
    },
  );
}
