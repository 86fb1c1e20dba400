// What is told of a pupil's boards. It all follows from the game's log, which is only ever added to.
import type { ClassBoard, PupilAttempt, PupilBoard, PupilOutcome } from '@tenace/api';
import { formatDeal, type Move, recordOf } from '@tenace/domain';
import { type LessonBoard, type Question, scriptOf } from '@tenace/lessons';
import { type Game, scriptFor, type TableState } from '@tenace/table';
import { firstAttempts } from '../lessons/results.ts';

const questionsOf = ({ questions }: LessonBoard): Question[] => questions.toSorted((a, b) => a.step - b.step);

export function classBoardOf(script: LessonBoard, board: number): ClassBoard {
  const moves = scriptOf(script);
  const questions = questionsOf(script).map(({ step, prompt }) => ({ step, prompt, answer: moves[step] as Move }));
  return { board, seat: script.seat, questions };
}

/** The finished boards, and then any that is being played for the first time. */
export function boardsTried(game: Game): TableState[] {
  const finished = firstAttempts(game);
  return finished.at(-1)?.board === game.state.board ? finished : [...finished, game.state];
}

/** The grid asks for every board every few seconds. */
const outcomes: WeakMap<TableState, PupilOutcome> = new WeakMap();

export function outcomeOf(board: TableState): PupilOutcome {
  const known = outcomes.get(board);
  if (known) return known;
  const { contract, declarer, tricks, score_ns } = recordOf(board);
  const outcome = { contract, declarer, tricks, score_ns, assisted: board.assisted };
  outcomes.set(board, outcome);
  return outcome;
}

export function attemptAt({ settings }: Game, board: TableState): Omit<PupilAttempt, 'errors'> {
  const answers = questionsOf(scriptFor(settings, board.board) as LessonBoard).map(({ step }) => {
    const given = board.answers?.find((answer) => answer.step === step);
    return { chosen: given?.move ?? null, is_right: given?.isRight ?? false };
  });
  return { ...outcomeOf(board), board: board.board, answers };
}

export const pupilBoardOf = (game: Game, board: TableState, errors: PupilBoard['errors']): PupilBoard => ({
  ...attemptAt(game, board),
  ...classBoardOf(scriptFor(game.settings, board.board) as LessonBoard, board.board),
  deal: formatDeal(board.deal),
  dealer: board.dealer,
  vul: board.vul,
  auction: [...board.auction],
  play: [...board.played],
  errors,
});
