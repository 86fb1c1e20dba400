import {
  type HintedState,
  hintedStateSchema,
  mistakeBody,
  mistakeListSchema,
  reviewQuery,
  reviewSchema,
  versionedBody,
} from '@tenace/api';
import { phaseOf } from '@tenace/domain';
import { type App, Refused, replies } from '@tenace/http';
import { type Game, robotRequest, staleVersion, takeHint } from '@tenace/table';
import { askSystem } from '@tenace/tasks';
import { finishedBoard } from '../finished-board.ts';
import { ownGame, playerOf } from '../identity.ts';
import { gameFrom } from '../outcomes.ts';
import { playStateOf } from '../play-state.ts';
import type { Services } from '../services.ts';

export function coachRoutes(app: App, services: Services): void {
  const { pool, tables, coach } = services;

  /** The expert is told what a robot in the person's place would be told, and no more. */
  const hintFor = (game: Game): Promise<HintedState['hint']> =>
    phaseOf(game.state) === 'bidding'
      ? askSystem(pool, 'hintCall', robotRequest(game))
      : pool.run('hintCard', robotRequest(game));

  app.post(
    '/api/hint',
    {
      schema: {
        summary: "The expert's call or card, and why",
        body: versionedBody,
        response: replies(hintedStateSchema),
      },
    },
    async (request) => {
      const { game_id, version } = request.body;
      const game = await ownGame(services, request, game_id);
      const verdict = version === game.version ? takeHint(game) : staleVersion(version);
      if ('valid' in verdict) gameFrom(verdict);
      // The score is marked only once there is a hint to give.
      const hint = await hintFor(game);
      return { ...playStateOf(gameFrom(await tables.act(game, version, takeHint))), hint };
    },
  );

  app.get(
    '/api/review',
    {
      schema: {
        summary: "The coach's review of a finished board",
        querystring: reviewQuery,
        response: replies(reviewSchema),
      },
    },
    async (request) => {
      const { game_id, board, wait } = request.query;
      const game = await ownGame(services, request, game_id);
      return coach.review(game, finishedBoard(game, board), wait === 'true');
    },
  );

  const response = replies(mistakeListSchema);

  app.get('/api/mistakes', { schema: { summary: 'The errors that reviews have found', response } }, async (request) => {
    const player = await playerOf(services, request);
    return player ? coach.mistakes.listOf(player) : { mistakes: [], total: 0 };
  });

  app.post(
    '/api/delete-mistake',
    { schema: { summary: 'Take an error off the list', body: mistakeBody, response } },
    async (request) => {
      const player = await playerOf(services, request);
      if (!player || !(await coach.mistakes.remove(player, request.body.mistake_id)))
        throw new Refused(404, 'no-such-mistake', 'That card is not on your list.');
      return coach.mistakes.listOf(player);
    },
  );
}
