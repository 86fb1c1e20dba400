import type { LessonItem, LessonState } from '@tenace/api';
import { isUserTurn, phaseOf } from '@tenace/domain';
import { isRightAt, type LessonBoard, type Point, pointsReached } from '@tenace/lessons';
import { type Game, isQuestionOpen, scriptFor, type TableState } from '@tenace/table';

const stepOf = ({ auction, played }: TableState): number => auction.length + played.length;

const noteOf = (step: number, text: string): LessonItem => ({ step, kind: 'note', text, choice: null });

const hasWordsAfter = ({ notes, questions }: LessonBoard, at: number): boolean =>
  [...notes, ...questions].some(({ step }) => step > at);

/** What the pupil is told of their own turn. The script's move is named only once they have made theirs. */
function turnAt(point: Point, script: LessonBoard, { state, history }: Game, isLast: boolean): LessonItem[] {
  const { at, step, question, due, made, isKept } = point;
  const asked = { step, kind: question ? 'question' : 'turn', text: question?.prompt ?? '' } as const;
  if (!due) return [];
  if (!made) return question && isUserTurn(state) ? [{ ...asked, choice: null }] : [];
  const decision = history.decisions.findIndex((each) => stepOf(each) === step);
  const isHandedOver = state.handedOverAfter !== undefined && step >= state.auction.length + state.handedOverAfter;
  const isRight = isRightAt(point, made);
  const missesMore = !isKept && isLast && hasWordsAfter(script, at);
  if (decision < 0 || isHandedOver || !(question || missesMore)) return [];
  const verdict = !question ? 'left' : isRight ? 'right' : 'wrong';
  const undos = missesMore || (isLast && !isRight) ? history.decisions.length - decision : 0;
  return [{ ...asked, choice: { chosen: made, verdict, answer: due, reason: question?.reason ?? '', undos } }];
}

/** All that the page is told of a lesson while a board is in play. */
export function lessonStateOf(game: Game): LessonState | undefined {
  const { settings, state } = game;
  const script = scriptFor(settings, state.board);
  if (!script) return undefined;
  const points = pointsReached(script, state);
  const last = points.at(-1) as Point;
  const isOver = phaseOf(state) === 'finished';
  const items = points.flatMap((point) => [
    ...script.notes.filter(({ step }) => step === point.at).map(({ text }) => noteOf(point.step, text)),
    ...turnAt(point, script, game, point === last),
  ]);
  const isOnScript = last.step === stepOf(state);
  return {
    start: script.start,
    items: [...(script.before ? [noteOf(0, script.before)] : []), ...items],
    is_question_open: isQuestionOpen(settings, state),
    has_more: !isOver && isOnScript && (last.question !== undefined || hasWordsAfter(script, last.at)),
    after: isOver ? script.after : null,
  };
}
