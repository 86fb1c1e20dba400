// A board's texts and questions. Those that lose their place in the script are set aside, and never thrown away.
import { isUserTurn, type Move, validateMove } from '@tenace/domain';
import type { LessonBoard, Note, Question } from '../lesson.ts';
import { MOST_MOVES } from '../schema.ts';
import { boardAt, scriptOf } from '../script.ts';

/** The step of whatever has been set aside. A draft may hold it, and a lesson that is to be taken may not. */
export const ASIDE = MOST_MOVES;

export const isAside = ({ step }: Note | Question): boolean => step === ASIDE;

export const countAside = ({ notes, questions }: LessonBoard): number =>
  [...notes, ...questions].filter(isAside).length;

/** At the script's end, the answer is still to be given. */
export const canAskAt = (board: LessonBoard, step: number): boolean =>
  step >= board.start && step <= scriptOf(board).length && isUserTurn(boardAt(board, step));

function placedQuestion(board: LessonBoard, question: Question): Question {
  const { step, accept } = question;
  if (!canAskAt(board, step)) return { ...question, step: ASIDE };
  const [state, answer] = [boardAt(board, step), scriptOf(board)[step]];
  return { ...question, accept: accept.filter((move) => move !== answer && validateMove(state, move).valid) };
}

/** Sets aside each question that can no longer be asked, and drops the other answers that cannot be given. */
export const withQuestionsChecked = (board: LessonBoard): LessonBoard => ({
  ...board,
  questions: board.questions.map((question) => placedQuestion(board, question)),
});

export const addNote = (board: LessonBoard, step: number): LessonBoard => ({
  ...board,
  notes: [...board.notes, { step, text: '' }],
});

export const changeNote = (board: LessonBoard, index: number, change: Partial<Note>): LessonBoard => ({
  ...board,
  notes: board.notes.map((note, place) => (place === index ? { ...note, ...change } : note)),
});

export const removeNote = (board: LessonBoard, index: number): LessonBoard => ({
  ...board,
  notes: board.notes.toSpliced(index, 1),
});

export const isFreeToAsk = (board: LessonBoard, step: number): boolean =>
  canAskAt(board, step) && !board.questions.some((question) => question.step === step);

export const addQuestion = (board: LessonBoard, step: number): LessonBoard =>
  isFreeToAsk(board, step)
    ? { ...board, questions: [...board.questions, { step, prompt: '', accept: [], reason: '' }] }
    : board;

export const changeQuestion = (board: LessonBoard, index: number, change: Partial<Question>): LessonBoard => ({
  ...board,
  questions: board.questions.map((question, place) => (place === index ? { ...question, ...change } : question)),
});

export const removeQuestion = (board: LessonBoard, index: number): LessonBoard => ({
  ...board,
  questions: board.questions.toSpliced(index, 1),
});

export const placeQuestion = (board: LessonBoard, index: number, step: number): LessonBoard =>
  isFreeToAsk(board, step) ? withQuestionsChecked(changeQuestion(board, index, { step })) : board;

export function toggleAnswer(board: LessonBoard, index: number, move: Move): LessonBoard {
  const accept = board.questions[index]?.accept ?? [];
  return changeQuestion(board, index, {
    accept: accept.includes(move) ? accept.filter((each) => each !== move) : [...accept, move],
  });
}

export const startAt = (board: LessonBoard, start: number): LessonBoard => withQuestionsChecked({ ...board, start });

/** As the pupil is to have it: without what is set aside, a question that has no answer yet, or an empty text. */
export const withoutLooseWords = (board: LessonBoard): LessonBoard => ({
  ...board,
  notes: board.notes.filter((note) => !isAside(note) && note.text.trim() !== ''),
  questions: board.questions.filter(({ step }) => step < scriptOf(board).length),
});
