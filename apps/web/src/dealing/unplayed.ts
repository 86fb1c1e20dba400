import { type BoardRecord, dealerOfBoard, parseBoard, recordOf, vulnerabilityOfBoard } from '@tenace/domain';

/** The deal is whole. */
export type GivenBoard = Pick<BoardRecord, 'deal'> & Partial<Pick<BoardRecord, 'board' | 'dealer' | 'vul'>>;

export type NumberedBoard = Pick<BoardRecord, 'deal'> & {
  readonly [Field in 'board' | 'dealer' | 'vul']: NonNullable<BoardRecord[Field]>;
};

/**
 * A dealing machine needs each number once, so the boards are numbered afresh if one is missing or repeated.
 * A missing dealer or vulnerability follows from the board's number.
 */
export function numbered(boards: readonly GivenBoard[]): NumberedBoard[] {
  const areDistinct = new Set(boards.flatMap(({ board }) => board || [])).size === boards.length;
  return boards.map(({ board, dealer, vul, deal }, place) => {
    const own = board || place + 1;
    return {
      board: areDistinct ? own : place + 1,
      dealer: dealer ?? dealerOfBoard(own),
      vul: vul ?? vulnerabilityOfBoard(own),
      deal,
    };
  });
}

/** With no calls, cards, names or comments. */
export const unplayed = (boards: readonly GivenBoard[]): BoardRecord[] =>
  numbered(boards).map((board) => recordOf(parseBoard(board)));
