import { Refused } from '@tenace/api';
import { bySeat, withoutCards } from '@tenace/domain';
import { boardAt, type LessonBoard } from '@tenace/lessons';
import { type GameProblem, QUESTION_OPEN } from '@tenace/table';
import { refused } from '../games/act.ts';
import { ownGame } from '../games/own-game.ts';
import type { Context, Handler } from '../services.ts';
import { withPauses } from '../shared/pauses.ts';
import { attemptsOf, dayNumber } from './log.ts';
import { rating } from './ratings.ts';
import { scheduling } from './repetition.ts';

async function answered(context: Context, id: string): Promise<{ problem: GameProblem; script: LessonBoard }> {
  const { settings, state } = await ownGame(context, id);
  const { problem, boards: [script] = [] } = settings.lesson ?? {};
  if (!problem || !script) throw new Refused('no-such-problem', 'This game is not a problem.');
  if (!state.answers) throw refused(QUESTION_OPEN);
  return { problem, script };
}

export const problemResult: Handler<'problemResult'> = async (context, { game_id }) => {
  const { skill, item, day } = (await answered(context, game_id)).problem;
  const attempts = await attemptsOf(context);
  const rated = (await withPauses(rating(skill, attempts))).find(({ attempt }) => attempt.game_id === game_id);
  const soFar = attempts.filter((attempt) => attempt.item === item && attempt.day <= day);
  const due = (await withPauses(scheduling(soFar))).get(item)?.due ?? null;
  return {
    skill,
    rating: rated
      ? {
          before: Math.round(rated.before.rating),
          after: Math.round(rated.after.rating),
          problem: Math.round(rated.attempt.rating as number),
        }
      : null,
    returns_in: due === null ? null : due - dayNumber(day),
  };
};

/** Apart from the state, so that a player who would rather play on unaided is sent no hidden card. */
export const problemLayout: Handler<'problemLayout'> = async (context, { game_id }) => {
  const { script } = await answered(context, game_id);
  const { deal, played } = boardAt(script, script.start);
  return { hands: bySeat((seat) => withoutCards(deal[seat], played)), text: script.after };
};
