import { type PupilBoard, Refused } from '@tenace/api';
import type { Game } from '@tenace/table';
import { ownGame } from '../games/own-game.ts';
import { firstAttempts } from '../lessons/results.ts';
import type { Context, Handler } from '../services.ts';
import { pauses } from '../shared/pauses.ts';
import { pupilBoardOf } from './attempts.ts';

/** The furthest board that the player had come to, in the games of this lesson that they began before this one. */
async function reachedBefore({ store, caller }: Context, game: Game): Promise<number> {
  let [isEarlier, reached] = [false, 0];
  for await (const { id, summary } of store.games.startedBy((await caller.player()) ?? game.player)) {
    if (isEarlier && summary.lesson?.id === game.settings.lesson?.id && summary.version > 0)
      reached = Math.max(reached, summary.board);
    isEarlier ||= id === game.id;
  }
  return reached;
}

export const lessonReport: Handler<'lessonReport'> = async (context, { game_id }) => {
  const game = await ownGame(context, game_id);
  const { lesson } = game.settings;
  if (!lesson) throw new Refused('no-such-lesson', 'This game is not a lesson.');
  const [seen, pause] = [await reachedBefore(context, game), pauses()];
  const boards: PupilBoard[] = [];
  for (const board of firstAttempts(game)) {
    const played = pupilBoardOf(game, board, await context.pupilErrors.on(game, board));
    boards.push({ ...played, assisted: played.assisted || board.board <= seen });
    await pause();
  }
  return { lesson_id: lesson.id, game_id, title: lesson.title, scoring: lesson.scoring, boards };
};
