// A script names only some of the cards that come before a question. This finds a legal way to get there.
import {
  afterMove,
  type Board,
  type Card,
  currentTrick,
  holdingOf,
  legalCards,
  remainingCards,
  SEATS,
  type Seat,
  SUITS,
  seatOnTurn,
  suitOf,
} from '@tenace/domain';

export interface Position {
  /** In the order in which they were named. All have been played. */
  readonly gone: readonly Card[];
  /** Those that lie in the trick being played. */
  readonly onTable: readonly Card[];
  /** Cards that the words speak of, to be preferred where none is named. */
  readonly spoken: readonly Card[];
  /** Cards that are needed later. */
  readonly kept: readonly Card[];
  /** A card that can be played next, if one is asked for. */
  readonly next?: Card;
}

const MOST_TRIES = 3000;
/** Beyond the tricks that the named cards need. */
const SPARE_TRICKS = 2;

function choicesOn(board: Board, { gone, onTable, spoken, kept }: Position, isLastTrick: boolean): Card[] {
  const legal = legalCards(board).filter((card) => gone.includes(card) || !kept.includes(card));
  const named = gone.filter((card) => legal.includes(card) && (isLastTrick || !onTable.includes(card)));
  const others = legal.filter((card) => !gone.includes(card));
  const holdings = SUITS.map((suit) => holdingOf(others, suit)).sort((one, other) => other.length - one.length);
  const [led] = currentTrick(board);
  const isFollowing = led && legal.every((card) => suitOf(card) === suitOf(led));
  // An honour that the words speak of is seldom one that was thrown away.
  const said = spoken.filter((card) => led && others.includes(card) && (isFollowing || /\d/.test(card)));
  return [
    ...new Set([
      ...named,
      ...said,
      ...holdings.flatMap((cards) => cards.slice(-1)),
      ...holdings.flatMap((cards) => cards.slice(0, 1)),
    ]),
  ];
}

function search(from: Board, position: Position, tricks: number): readonly Card[] | null {
  const { gone, onTable, next } = position;
  let tries = MOST_TRIES;
  const visit = (board: Board): readonly Card[] | null => {
    const { played } = board;
    const isLastTrick = played.length >= 4 * (tricks - 1);
    if (gone.every((card) => played.includes(card)) && (!next || legalCards(board).includes(next)))
      if (onTable.every((card) => currentTrick(board).includes(card))) return played;
    if (tries-- < 0 || played.length >= 4 * tricks || seatOnTurn(board) === null) return null;
    const isLate = (seat: Seat): boolean => {
      const held = remainingCards(board, seat);
      return held.filter((card) => gone.includes(card) || card === next).length > tricks - (13 - held.length);
    };
    if (SEATS.some(isLate)) return null;
    for (const card of choicesOn(board, position, isLastTrick)) {
      const line = visit(afterMove(board, card));
      if (line) return line;
    }
    return null;
  };
  return visit(from);
}

/** The shortest play that goes on from the board's to that position, or null if none is found. */
export function lineTo(board: Board, position: Position): readonly Card[] | null {
  const needed = [...board.played, ...position.gone, position.next];
  const fewest = Math.max(...SEATS.map((seat) => board.deal[seat].filter((card) => needed.includes(card)).length));
  // Some scripts leave on the table the cards of a trick that is over.
  for (const onTable of position.onTable.length > 0 ? [position.onTable, []] : [[]])
    for (let tricks = fewest; tricks <= Math.min(13, fewest + SPARE_TRICKS); tricks++) {
      const line = search(board, { ...position, onTable }, tricks);
      if (line) return line;
    }
  return null;
}
