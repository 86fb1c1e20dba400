import { phaseOf } from '@tenace/domain';
import { Refused } from '@tenace/http';
import { boardOf, type Game, type TableState } from '@tenace/table';

/** For routes that show all four hands. */
export function finishedBoard(game: Game, number?: number): TableState {
  const board = boardOf(game, number);
  if (!board) throw new Refused(404, 'no-such-board', `This game has no board ${number}.`);
  if (phaseOf(board) !== 'finished') throw new Refused(403, 'board-in-play', 'That is shown once the board is over.');
  return board;
}
