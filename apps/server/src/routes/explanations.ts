import { gameQuery, meaningsSchema, whyNotQuery, whyNotSchema } from '@tenace/api';
import { callerAt, isAuctionOver, isUserTurn, legalCalls, phaseOf, SEAT_NAMES, seatView } from '@tenace/domain';
import type { App } from '@tenace/http';
import { Refused, replies } from '@tenace/http';
import { stakesOf } from '@tenace/table';
import { askSystem } from '@tenace/tasks';
import { ownGame } from '../identity.ts';
import type { Services } from '../services.ts';

export function explanationRoutes(app: App, services: Services): void {
  app.get(
    '/api/meanings',
    { schema: { summary: 'What the calls show', querystring: gameQuery, response: replies(meaningsSchema) } },
    async (request) => {
      const game = await ownGame(services, request, request.query.game_id);
      const { dealer, vul, auction } = game.state;
      const next = isUserTurn(game.state) ? legalCalls(auction) : [];
      const meanings = await askSystem(services.pool, 'meanings', { dealer, vul, auction, next, ...stakesOf(game) });
      return { version: game.version, auction: meanings.auction, legal_calls: meanings.next };
    },
  );

  app.get(
    '/api/why-not',
    {
      schema: {
        summary: 'Why the system would not make a call',
        querystring: whyNotQuery,
        response: replies(whyNotSchema),
      },
    },
    async (request) => {
      const game = await ownGame(services, request, request.query.game_id);
      const { state } = game;
      const { index = state.auction.length, call } = request.query;
      const auction = state.auction.slice(0, index);
      if (index > auction.length || isAuctionOver(auction)) {
        throw new Refused(400, 'no-such-turn', `The auction has no turn at index ${index}.`);
      }
      const seat = callerAt(state.dealer, index);
      // The reason tells of the caller's cards.
      if (seat !== state.userPosition && phaseOf(state) !== 'finished') {
        throw new Refused(
          403,
          'hidden-hand',
          `That would tell you of ${SEAT_NAMES[seat]}'s hand. Ask once the board is over.`,
        );
      }
      const question = { ...seatView(state, seat), ...stakesOf(game), auction, calls: [call] };
      return { reason: (await askSystem(services.pool, 'reasonsAgainst', question))[call] as string };
    },
  );
}
