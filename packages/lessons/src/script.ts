import {
  displayCall,
  displayCard,
  type GameState,
  InputError,
  isCall,
  isUserTurn,
  type Move,
  parseBoard,
  parseDeal,
  phaseOf,
  validateMove,
} from '@tenace/domain';
import type { LessonBoard, Question } from './lesson.ts';

export const scriptOf = ({ auction, play }: LessonBoard): Move[] => [...auction, ...play];

export const displayMove = (move: Move): string => (isCall(move) ? displayCall(move) : displayCard(move));

/** The table once `step` moves of the script have been made. */
export const boardAt = (board: LessonBoard, step: number, number: number = 1): GameState => ({
  board: number,
  dealer: board.dealer,
  vul: board.vul,
  deal: parseDeal(board.deal),
  auction: board.auction.slice(0, step),
  played: board.play.slice(0, Math.max(0, step - board.auction.length)),
  userPosition: board.seat,
});

function checkQuestion(board: LessonBoard, { step, accept }: Question): void {
  const where = `The question at move ${step + 1}`;
  if (step >= scriptOf(board).length) throw new InputError(`${where} has no answer: the script stops before it.`);
  if (step < board.start) throw new InputError(`${where} comes before the place where the pupil starts.`);
  const state = boardAt(board, step);
  if (!isUserTurn(state)) throw new InputError(`${where} is not at the pupil's turn.`);
  for (const move of accept) {
    const verdict = validateMove(state, move);
    if (!verdict.valid) throw new InputError(`${where} accepts ${displayMove(move)}. ${verdict.error}`);
  }
}

/** Throws an InputError that names the first thing that could not be played. */
export function checkScript(board: LessonBoard): void {
  parseBoard(board);
  const { length } = scriptOf(board);
  if (board.start > length) throw new InputError('The pupil starts after the end of the script.');
  if (phaseOf(boardAt(board, board.start)) === 'finished')
    throw new InputError('The board is over before the pupil starts.');
  const late = board.notes.find(({ step }) => step > length);
  if (late) throw new InputError(`There is text after move ${late.step}, but the script has only ${length}.`);
  if (new Set(board.questions.map(({ step }) => step)).size < board.questions.length)
    throw new InputError('Two questions are asked at the same turn.');
  for (const question of board.questions) checkQuestion(board, question);
}
