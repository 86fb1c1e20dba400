import type { CheckedInputOf } from '@tenace/api';
import { DEFAULT_BOARD_COUNT, InputError, isDuplicateMode, isSheetMode, type Random } from '@tenace/domain';
import { dealBoard, type GameSettings } from '@tenace/table';

/** Throws an InputError when the fields do not go together. */
export function settingsFor(body: CheckedInputOf<'startGame'>, random: Random): GameSettings {
  const { mode, seat, strategy, board, boards, board_count, seed = null } = body;
  if (board && boards) throw new InputError('Give "board" or "boards", not both.');
  if (body.practise && (board || boards || mode !== 'practice'))
    throw new InputError('"practise" deals its own boards, and only in the mode practice.');
  const firstBoard = board ?? boards?.[0]?.board ?? dealBoard(1, seed, random);
  const settings = { mode, seat, strategy, seed, firstBoard, practise: body.practise ?? undefined };
  if (isSheetMode(mode)) {
    if (boards || board_count) throw new InputError(`The mode ${mode} takes neither "boards" nor "board_count".`);
    // Nobody is vulnerable on a blank sheet.
    return { ...settings, firstBoard: { ...firstBoard, vul: 'None' } };
  }
  if (boards) {
    const movement = boards.slice(0, board_count ?? undefined);
    return { ...settings, movement, boardCount: movement.length };
  }
  const boardCount = board_count ?? (isDuplicateMode(mode) ? DEFAULT_BOARD_COUNT : null);
  return boardCount === null ? settings : { ...settings, boardCount };
}
