import type { ClassBoard, Grid } from '@tenace/api';
import type { Move } from '@tenace/domain';
import { stageWords } from '../words.ts';
import { attemptsAt, type NamedAttempt } from './attempts.ts';

/** A question that pupils answered wrongly, or one move that the coach faults. */
export interface CommonMistake {
  readonly board: number;
  readonly kind: 'answer' | 'error';
  /** The question, or the stage of the board. */
  readonly text: string;
  /** The lesson's answer, or the coach's. */
  readonly better: Move | null;
  readonly made: { readonly by: NamedAttempt; readonly move: Move }[];
  /** How many pupils have answered the question, or had the board reviewed. */
  readonly outOf: number;
}

function wrongAnswers({ board, questions }: ClassBoard, attempts: readonly NamedAttempt[]): CommonMistake[] {
  return questions.map(({ prompt, answer }, place) => {
    const given = attempts.flatMap((by) => {
      const { chosen, is_right } = by.answers[place] ?? {};
      return chosen ? [{ by, move: chosen, is_right }] : [];
    });
    const made = given.filter(({ is_right }) => !is_right);
    return { board, kind: 'answer', text: prompt, better: answer, made, outOf: given.length };
  });
}

function coachErrors(
  { board }: ClassBoard,
  attempts: readonly NamedAttempt[],
  asked: CommonMistake[],
): CommonMistake[] {
  const outOf = attempts.filter(({ errors }) => errors).length;
  const found = new Map<string, CommonMistake>();
  const isAsked = (pupil: NamedAttempt, move: Move): boolean =>
    asked.some(({ made }) => made.some((each) => each.by === pupil && each.move === move));
  for (const by of attempts) {
    for (const error of by.errors ?? []) {
      const { step, trick, move, better } = error;
      // It is listed already, as a wrong answer.
      if (isAsked(by, move)) continue;
      const key = [move, ...(trick === null ? [step] : [trick, by.contract, by.declarer])].join();
      const mistake = found.get(key) ?? { board, kind: 'error', text: stageWords(error), better, made: [], outOf };
      mistake.made.push({ by, move });
      found.set(key, mistake);
    }
  }
  return [...found.values()];
}

/** Those that most pupils made come first. */
export function commonMistakes(grid: Grid): CommonMistake[] {
  return grid.boards
    .flatMap((board) => {
      const attempts = attemptsAt(grid, board.board);
      const asked = wrongAnswers(board, attempts);
      return [...asked, ...coachErrors(board, attempts, asked)];
    })
    .filter(({ made }) => made.length > 0)
    .sort((a, b) => b.made.length - a.made.length);
}
