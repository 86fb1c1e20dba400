import { type ClaimRefusal, claimBody, claimRefusalSchema, stateSchema, versionedBody } from '@tenace/api';
import type { Ruling } from '@tenace/coach';
import { type App, replies } from '@tenace/http';
import { claimTricks, handOver } from '@tenace/table';
import { ownGame } from '../identity.ts';
import { gameFrom } from '../outcomes.ts';
import { playStateOf } from '../play-state.ts';
import type { Services } from '../services.ts';

/** By the number of layouts shown. */
const REASONS: readonly string[] = [
  'No one way of playing takes that many tricks however the unseen cards lie.',
  'The cards could lie like this, and then you could not be sure of that many tricks.',
  'The cards could lie in either of these ways, and no one line of play takes that many tricks in both.',
];

function refusalOf({ verdict, layouts }: Extract<Ruling, { layouts: unknown }>): ClaimRefusal {
  return verdict === 'unsafe'
    ? { code: 'claim-refused', error: `${REASONS[layouts.length]} Please play on.`, layouts }
    : {
        code: 'claim-doubtful',
        error: 'The claim could not be shown to be safe in the time allowed. Please play on, and claim again later.',
        layouts,
      };
}

export function claimRoutes(app: App, services: Services): void {
  const response = replies(stateSchema);

  app.post(
    '/api/claim',
    {
      schema: {
        summary: 'Claim or concede tricks',
        body: claimBody,
        response: { ...response, 400: claimRefusalSchema },
      },
    },
    async (request, reply) => {
      const { game_id, version, tricks } = request.body;
      const game = await ownGame(services, request, game_id);
      const claim = claimTricks(tricks);
      // The table refuses a stale or impossible claim without troubling the judge.
      if (tricks > 0 && version === game.version && !('valid' in claim(game))) {
        const ruling = await services.pool.run('judgeClaim', { state: game.state, tricks });
        if ('layouts' in ruling) return reply.status(400).send(refusalOf(ruling));
      }
      return playStateOf(gameFrom(await services.tables.act(game, version, claim)));
    },
  );

  app.post(
    '/api/finish-board',
    { schema: { summary: "Have the robots play the rest of the person's cards", body: versionedBody, response } },
    async (request) => {
      const game = await ownGame(services, request, request.body.game_id);
      return playStateOf(gameFrom(await services.tables.act(game, request.body.version, handOver)));
    },
  );
}
