// What the teacher is told of a board: what an edit cost, and what stops it being shared.
import { InputError } from '@tenace/domain';
import type { LessonBoard } from '../lesson.ts';
import { checkScript, scriptOf } from '../script.ts';
import { countAside, withoutLooseWords } from './words.ts';

export interface Losses {
  /** Calls and cards that were taken off the script. */
  readonly moves: number;
  /** Texts and questions that were set aside. */
  readonly words: number;
}

const fromFirstBid = (board: LessonBoard): number =>
  scriptOf(board).length -
  Math.max(
    0,
    board.auction.findIndex((call) => call !== 'Pass'),
  );

export const lossesBetween = (before: LessonBoard, after: LessonBoard): Losses => ({
  moves: Math.max(
    0,
    before.dealer === after.dealer
      ? scriptOf(before).length - scriptOf(after).length
      : fromFirstBid(before) - fromFirstBid(after),
  ),
  words: Math.max(0, countAside(after) - countAside(before)),
});

/** Null when the board is ready for pupils. */
export function faultIn(board: LessonBoard): string | null {
  if (countAside(board) > 0) return 'Some of its words have been set aside. Put them back, or delete them.';
  if (board.questions.some(({ step }) => step === scriptOf(board).length))
    return 'Its last question has no answer yet. Choose the right call or card.';
  try {
    checkScript(withoutLooseWords(board));
    return null;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
