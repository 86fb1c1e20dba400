import { type AnnotatedBoard, type Annotations, bySeat, phaseOf, type Seat } from '@tenace/domain';
import { type Game, lessonBoard, stakesOf, type TableState } from '@tenace/table';
import type { TaskRunner } from '@tenace/tasks';
import { askSystem } from '../shared/time-limits.ts';

/** Outside a lesson, only a game's first board can come with moves already made. */
const startOf = (game: Game, board: TableState): AnnotatedBoard | undefined =>
  board.board === game.settings.firstBoard.board ? game.settings.firstBoard : lessonBoard(game.settings, board.board);

/** How many of a board's calls came with a record, and were not made by the game's systems. */
export function recordedCallsOn(game: Game, board: TableState): number {
  const start = startOf(game, board);
  return start ? (game.settings.recordedCalls ?? start.auction.length) : 0;
}

/** The board came as a finished record, so nothing on it is the person's doing. */
export function isPlayedElsewhere(game: Game, board: TableState): boolean {
  const start = startOf(game, board);
  return start !== undefined && phaseOf(start) === 'finished';
}

export const namesAt = ({ userPosition }: TableState): Record<Seat, string> =>
  bySeat((seat) => (seat === userPosition ? 'Player' : 'Robot'));

/** Calls that came with the record keep its words: nobody made them by the robots' system. */
export async function notesOn(game: Game, board: TableState, threads: TaskRunner): Promise<Annotations> {
  const start = startOf(game, board);
  const given = recordedCallsOn(game, board);
  const { dealer, vul, auction } = board;
  const explained = await askSystem(threads, 'meanings', { dealer, vul, auction, next: [], ...stakesOf(game, board) });
  const meanings = explained.auction
    .map(({ alert, text, promise, reasons }, index) => ({ index, alert, text, promise, reasons }))
    .filter(({ index, alert }) => index >= given && (alert || auction[index] !== 'Pass'));
  const alerts = [...(start?.notes?.alerts ?? []), ...meanings];
  return {
    ...(isPlayedElsewhere(game, board) ? {} : { names: namesAt(board) }),
    ...start?.notes,
    ...(alerts.length > 0 ? { alerts } : {}),
  };
}
