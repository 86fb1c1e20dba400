import { type HintedState, Refused } from '@tenace/api';
import { phaseOf } from '@tenace/domain';
import { type Game, robotRequest, staleVersion, takeHint } from '@tenace/table';
import { refused, stateAfter } from '../games/act.ts';
import { finishedBoard, firstFinished } from '../games/finished-board.ts';
import { ownGame, ownGameWithBoard } from '../games/own-game.ts';
import type { Context, Handler } from '../services.ts';
import { runWithin, SYSTEM_ANSWER } from '../shared/time-limits.ts';

const MOST_LISTED = 100;

/** The expert is told what a robot in the person's place would be told, and no more. */
const hintFor = ({ threads }: Context, game: Game): Promise<HintedState['hint']> =>
  phaseOf(game.state) === 'bidding'
    ? runWithin(threads, 'hintCall', robotRequest(game), SYSTEM_ANSWER)
    : threads.run('hintCard', robotRequest(game));

export const hint: Handler<'hint'> = async (context, { game_id, version }) => {
  const game = await ownGame(context, game_id);
  const verdict = version === game.version ? takeHint(game) : staleVersion(version);
  if ('valid' in verdict) throw refused(verdict);
  // The score is marked only once there is a hint to give.
  const hint = await hintFor(context, game);
  return { ...stateAfter(await context.tables.act(game, version, takeHint)), hint };
};

export const review: Handler<'review'> = async (context, { game_id, board, attempt, wait }) => {
  const game = await ownGameWithBoard(context, game_id, board);
  const finished = attempt === 'first' ? firstFinished(game, board) : finishedBoard(game, board);
  return context.reviews.review(game, finished, wait === 'true');
};

export const listMistakes: Handler<'listMistakes'> = async ({ caller, store }) => {
  const player = await caller.player();
  if (!player) return { mistakes: [], total: 0, calls: [], total_calls: 0 };
  const calls = await store.mistakes.listOf(player, 'calls', MOST_LISTED);
  return {
    ...(await store.mistakes.listOf(player, 'cards', MOST_LISTED)),
    calls: calls.mistakes,
    total_calls: calls.total,
  };
};

export const deleteMistake: Handler<'deleteMistake'> = async (context, { mistake_id }) => {
  const player = await context.caller.player();
  if (!player || !(await context.store.mistakes.remove(player, mistake_id)))
    throw new Refused('no-such-mistake', 'That is not on your list.');
  return listMistakes(context, {});
};
