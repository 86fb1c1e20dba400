import { gameQuery, meaningsSchema, sentMeaning, whyNotQuery, whyNotSchema } from '@tenace/api';
import { explainAuction, explainCall, whyNot } from '@tenace/bidding';
import { callerAt, isAuctionOver, isUserTurn, legalCalls, phaseOf, SEAT_NAMES } from '@tenace/domain';
import type { App } from '@tenace/http';
import { Refused, replies } from '@tenace/http';
import { systemsOf } from '@tenace/robots';
import { stakesOf } from '@tenace/table';
import { ownGame } from '../identity.ts';
import type { Services } from '../services.ts';

export function explanationRoutes(app: App, services: Services): void {
  app.get(
    '/api/meanings',
    { schema: { summary: 'What the calls show', querystring: gameQuery, response: replies(meaningsSchema) } },
    async (request) => {
      const game = await ownGame(services, request, request.query.game_id);
      const state = { ...game.state, ...stakesOf(game) };
      const systems = systemsOf({});
      const open = isUserTurn(state) ? legalCalls(state.auction) : [];
      return {
        version: game.version,
        auction: explainAuction(systems, state).map(sentMeaning),
        legal_calls: Object.fromEntries(open.map((call) => [call, sentMeaning(explainCall(systems, state, call))])),
      };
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
      const state = { ...game.state, ...stakesOf(game) };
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
      return { reason: whyNot(systemsOf({}), { ...state, auction }, state.deal[seat], call) };
    },
  );
}
