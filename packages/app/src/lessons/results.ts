import type { LessonAnswer, LessonResult } from '@tenace/api';
import { type Move, recordOf } from '@tenace/domain';
import { type LessonBoard, type Question, scriptOf } from '@tenace/lessons';
import {
  finishedBoardsOf,
  firstAttemptAt,
  type Game,
  scriptFor,
  type TableState,
  withLastResults,
} from '@tenace/table';

function answerTo({ step, prompt, reason }: Question, script: LessonBoard, { answers }: TableState): LessonAnswer {
  const given = answers?.find((answer) => answer.step === step);
  const answer = scriptOf(script)[step] as Move;
  return { prompt, chosen: given?.move ?? null, is_right: given?.isRight ?? false, answer, reason };
}

export function resultOn(script: LessonBoard, board: TableState): LessonResult {
  const { contract, declarer, tricks, score_ns } = recordOf(board);
  return {
    board: board.board,
    seat: board.userPosition,
    contract: contract as string,
    declarer,
    tricks,
    score_ns: score_ns as number,
    assisted: board.assisted,
    answers: script.questions.toSorted((a, b) => a.step - b.step).map((each) => answerTo(each, script, board)),
  };
}

/** A pupil's first attempt counts. */
export const firstAttempts = (game: Game): TableState[] =>
  finishedBoardsOf(withLastResults(game)).map((board) => firstAttemptAt(game, board.board) ?? board);

export const lessonResults = (game: Game): LessonResult[] =>
  firstAttempts(game).map((board) => resultOn(scriptFor(game.settings, board.board) as LessonBoard, board));
