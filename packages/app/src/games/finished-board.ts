import { Refused } from '@tenace/api';
import { phaseOf } from '@tenace/domain';
import { boardOf, firstAttemptAt, type Game, type TableState } from '@tenace/table';

/** For operations that show all four hands. */
export function finishedBoard(game: Game, number?: number): TableState {
  const board = boardOf(game, number);
  if (!board) throw new Refused('no-such-board', `This game has no board ${number}.`);
  if (phaseOf(board) !== 'finished') throw new Refused('board-in-play', 'That is shown once the board is over.');
  return board;
}

/** The board's first result, even while it is being played again. */
export const firstFinished = (game: Game, number: number = game.state.board): TableState =>
  firstAttemptAt(game, number) ?? finishedBoard(game, number);
