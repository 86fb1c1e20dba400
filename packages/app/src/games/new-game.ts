import type { CheckedInputOf } from '@tenace/api';
import {
  type Board,
  DEFAULT_BOARD_COUNT,
  InputError,
  isDuplicateMode,
  isSheetMode,
  MOST_BOARDS,
  type Random,
  type SetBoard,
} from '@tenace/domain';
import { dealBoard, type GameSettings } from '@tenace/table';

/** A board is known by its number, so the later ones are numbered afresh if one of them shares the first's. */
function followedBy(first: Board, later: readonly SetBoard[]): SetBoard[] {
  const clash = later.some(({ board }) => board.board === first.board);
  const numbered = later.map((set, index) =>
    clash ? { ...set, board: { ...set.board, board: first.board + index + 1 } } : set,
  );
  return [{ board: first, field: [] }, ...numbered];
}

/** Throws an InputError when the fields do not go together. */
export function settingsFor(body: CheckedInputOf<'startGame'>, random: Random): GameSettings {
  const { mode, seat, strategy, board, boards, next_boards, board_count, seed = null } = body;
  if (board && boards) throw new InputError('Give "board" or "boards", not both.');
  if (next_boards && (!board || mode !== 'practice'))
    throw new InputError('"next_boards" needs "board", and the mode practice.');
  if (body.practise && (board || boards || mode !== 'practice'))
    throw new InputError('"practise" deals its own boards, and only in the mode practice.');
  const firstBoard = board ?? boards?.[0]?.board ?? dealBoard(1, seed, random);
  const settings = {
    mode,
    seat,
    strategy,
    seed,
    firstBoard,
    practise: body.practise ?? undefined,
    name: body.name || undefined,
  };
  if (isSheetMode(mode)) {
    if (boards || board_count) throw new InputError(`The mode ${mode} takes neither "boards" nor "board_count".`);
    // Nobody is vulnerable on a blank sheet.
    return { ...settings, firstBoard: { ...firstBoard, vul: 'None' } };
  }
  const given = next_boards ? followedBy(firstBoard, next_boards) : boards;
  if (given) {
    const movement = given.slice(0, board_count ?? MOST_BOARDS);
    return { ...settings, movement, boardCount: movement.length };
  }
  const boardCount = board_count ?? (isDuplicateMode(mode) ? DEFAULT_BOARD_COUNT : null);
  return boardCount === null ? settings : { ...settings, boardCount };
}
