import type { Board } from '@tenace/domain';
import * as table from '@tenace/table';
import { dailyBoard } from '../daily/next-board.ts';
import type { Context, Handler } from '../services.ts';
import { act, stateAfter } from './act.ts';
import { ownGame } from './own-game.ts';
import { boardToPractise } from './practice.ts';

export const makeCall: Handler<'makeCall'> = (context, input) => act(context, input, table.makeCall(input.call));

export const playCard: Handler<'playCard'> = (context, input) =>
  act(context, input, table.playCard(input.position, input.card));

export const replayBoard: Handler<'replayBoard'> = (context, input) => act(context, input, table.replayBoard);

const boardToDeal = async (context: Context, { settings }: table.Game, dealt: Board): Promise<Board> =>
  (await dailyBoard(context.store, settings, dealt.board)) ?? boardToPractise(context, settings, dealt);

export const nextBoard: Handler<'nextBoard'> = async (context, { game_id, version }) => {
  const game = await ownGame(context, game_id);
  const next = table.nextBoard(context.random)(game);
  const action = 'board' in next ? { ...next, board: await boardToDeal(context, game, next.board) } : next;
  return stateAfter(await context.tables.act(game, version, () => action));
};

export const undo: Handler<'undo'> = async (context, { game_id, version }) =>
  stateAfter(await table.undo(context.tables, await ownGame(context, game_id), version));

export const awaitRobot: Handler<'awaitRobot'> = async (context, { game_id, position, version }) => {
  const game = await ownGame(context, game_id);
  return stateAfter(await table.awaitRobot(context.tables, game, position, version ?? game.version));
};
