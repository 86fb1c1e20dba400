import type { CheckedInputOf } from '@tenace/api';
import {
  type Board,
  DEFAULT_BOARD_COUNT,
  InputError,
  isDuplicateMode,
  isSheetMode,
  MOST_BOARDS,
  parsingMovement,
  type Random,
  type SetBoard,
} from '@tenace/domain';
import { dealBoard, type GameSettings } from '@tenace/table';
import { withPauses } from '../shared/pauses.ts';

/** A board is known by its number, so the later ones are numbered afresh if one of them shares the first's. */
function followedBy(first: Board, later: readonly SetBoard[]): SetBoard[] {
  const clash = later.some(({ board }) => board.board === first.board);
  const numbered = later.map((set, index) =>
    clash ? { ...set, board: { ...set.board, board: first.board + index + 1 } } : set,
  );
  return [{ board: first, field: [] }, ...numbered];
}

async function movementIn(
  body: CheckedInputOf<'startGame'>,
  field: 'boards' | 'next_boards',
): Promise<SetBoard[] | null> {
  const records = body[field];
  if (!records) return null;
  try {
    const movement = await withPauses(parsingMovement(records));
    if (movement.length > MOST_BOARDS) throw new InputError(`A game has at most ${MOST_BOARDS} different deals.`);
    return movement;
  } catch (error) {
    throw error instanceof InputError ? new InputError(`"${field}": ${error.message}`) : error;
  }
}

/** Throws an InputError when the fields do not go together. */
export async function settingsFor(body: CheckedInputOf<'startGame'>, random: Random): Promise<GameSettings> {
  const { mode, seat, strategy, board, board_count, seed = null } = body;
  const [boards, next_boards] = [await movementIn(body, 'boards'), await movementIn(body, 'next_boards')];
  if (board && boards) throw new InputError('Give "board" or "boards", not both.');
  if (next_boards && (!board || mode !== 'practice'))
    throw new InputError('"next_boards" needs "board", and the mode practice.');
  if (body.practise && (board || boards || mode !== 'practice'))
    throw new InputError('"practise" deals its own boards, and only in the mode practice.');
  if (body.drill && (board || boards || board_count || body.practise || mode !== 'practice'))
    throw new InputError('"drill" deals its own boards without end, and only in the mode practice.');
  const firstBoard = board ?? boards?.[0]?.board ?? dealBoard(1, seed, random);
  const settings = {
    mode,
    seat,
    strategy,
    seed,
    firstBoard,
    practise: body.practise ?? undefined,
    // A drill's auctions are its systems' own.
    ...(body.drill && { drill: body.drill, recordedCalls: 0 }),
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
