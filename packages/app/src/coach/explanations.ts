import { Refused } from '@tenace/api';
import { callerAt, isAuctionOver, isUserTurn, legalCalls, phaseOf, SEAT_NAMES, seatView } from '@tenace/domain';
import { isQuestionOpen, QUESTION_OPEN, stakesOf } from '@tenace/table';
import { refused } from '../games/act.ts';
import { ownGame } from '../games/own-game.ts';
import type { Handler } from '../services.ts';
import { askSystem } from '../shared/time-limits.ts';

export const meanings: Handler<'meanings'> = async (context, { game_id }) => {
  const game = await ownGame(context, game_id);
  const { dealer, vul, auction } = game.state;
  const next = isUserTurn(game.state) ? legalCalls(auction) : [];
  const shown = await askSystem(context.threads, 'meanings', { dealer, vul, auction, next, ...stakesOf(game) });
  return { version: game.version, auction: shown.auction, legal_calls: shown.next, carding: shown.carding };
};

export const whyNot: Handler<'whyNot'> = async (context, input) => {
  const game = await ownGame(context, input.game_id);
  const { state } = game;
  const { index = state.auction.length, call } = input;
  const auction = state.auction.slice(0, index);
  if (index > auction.length || isAuctionOver(auction))
    throw new Refused('no-such-turn', `The auction has no turn at index ${index}.`);
  const seat = callerAt(state.dealer, index);
  // The reason tells of the caller's cards.
  if (seat !== state.userPosition && phaseOf(state) !== 'finished')
    throw new Refused('hidden-hand', `That would tell you of ${SEAT_NAMES[seat]}'s hand. Ask once the board is over.`);
  if (index === state.auction.length && isQuestionOpen(game.settings, state)) throw refused(QUESTION_OPEN);
  const question = { ...seatView(state, seat), ...stakesOf(game), auction, calls: [call] };
  return { reason: (await askSystem(context.threads, 'reasonsAgainst', question))[call] as string };
};
