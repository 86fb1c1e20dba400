// A game that drills one part of the game, and compares each board with the Expert's.
import { type Board, type Contract, contractOf, type Drill, phaseOf, type ShortBoard } from '@tenace/domain';

export const isBidByRobots = ({ drill }: { readonly drill?: Drill | undefined }): boolean =>
  drill !== undefined && drill !== 'bid';

/** The board, ended if it is a short one that has gone far enough. */
export function endedIfShort<B extends Board & ShortBoard>(board: B): B {
  if (!board.endings || phaseOf(board) !== 'play') return board;
  const { declarer, strain } = contractOf(board) as Contract;
  const claimed = board.endings[board.played[0] ?? `${declarer} ${strain}`];
  return claimed === undefined ? board : { ...board, claimed };
}
