// A game that follows a lesson. Its boards are numbered from 1, in the lesson's order.
import { type Board, isUserTurn, type Move, type Seat } from '@tenace/domain';
import { boardAt, isRightAt, type Lesson, type LessonBoard, type Point, pointAwaited } from '@tenace/lessons';
import type { Skill } from '@tenace/problems';
import type { MoveAction, TableState } from './board-history.ts';

/** What makes a lesson of one board and one question a problem. */
export interface GameProblem {
  /** The problem's id, or one for an error of the player's own. */
  readonly item: string;
  readonly skill: Skill;
  readonly theme: string | null;
  /** Null for an error of the player's own. */
  readonly rating: number | null;
  /** The player's date. */
  readonly day: string;
  /** Among that day's ten, from 1; or null. */
  readonly place: number | null;
  /** What it was chosen from. */
  readonly among: string;
}

export interface GameLesson extends Pick<Lesson, 'title' | 'pages' | 'scoring' | 'boards'> {
  /** The hash of its text. */
  readonly id: string;
  /** The pupil was not given it, so what they have yet to reach must not leave the server. */
  readonly isSealed?: boolean | undefined;
  /** In a teacher's trial, the page that it was started from. */
  readonly editor?: string | undefined;
  readonly problem?: GameProblem | undefined;
}

type Lessons = { readonly lesson?: GameLesson | undefined };

export const scriptFor = ({ lesson }: Lessons, board: number): LessonBoard | undefined => lesson?.boards[board - 1];

export const seatOn = (settings: Lessons & { readonly seat: Seat }, board: number): Seat =>
  scriptFor(settings, board)?.seat ?? settings.seat;

/** As it stands when the pupil sits down. */
export function lessonBoard(settings: Lessons, number: number): Board | undefined {
  const script = scriptFor(settings, number);
  if (!script) return undefined;
  const { userPosition: _seat, ...board } = boardAt(script, script.start, number);
  return board;
}

export function scriptedMove(settings: Lessons, state: TableState): MoveAction | undefined {
  const script = scriptFor(settings, state.board);
  const move = script && pointAwaited(script, state)?.due;
  return move ? { kind: 'move', move } : undefined;
}

/** How many of the board's first calls are the script's. */
export function scriptedCalls(settings: Lessons, { board, auction }: Board): number {
  const calls = scriptFor(settings, board)?.auction ?? [];
  const parting = calls.findIndex((call, index) => call !== auction[index]);
  return parting < 0 ? calls.length : parting;
}

/** Where a question is being put to the pupil for the first time. */
function newQuestion(settings: Lessons, state: TableState): Point | undefined {
  const script = scriptFor(settings, state.board);
  const point = script && isUserTurn(state) ? pointAwaited(script, state) : undefined;
  return point?.question && !state.answers?.some(({ step }) => step === point.at) ? point : undefined;
}

export const isQuestionOpen = (settings: Lessons, state: TableState): boolean =>
  newQuestion(settings, state) !== undefined;

/** Notes a first answer, which no undo takes back. */
export function withAnswer(settings: Lessons, state: TableState, move: Move): TableState {
  const point = newQuestion(settings, state);
  if (!point) return state;
  return { ...state, answers: [...(state.answers ?? []), { step: point.at, move, isRight: isRightAt(point, move) }] };
}
