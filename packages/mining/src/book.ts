import { handContext, loadSystem, type Systems, type Turn, turnOf } from '@tenace/bidding';
import { afterMove, type Board, callerAt, isAuctionOver } from '@tenace/domain';

export const bothPlay = (system: string): Systems => ({ NS: loadSystem(system), EW: loadSystem(system) });

export const turnToCall = (board: Board, system: string): Turn => turnOf(bothPlay(system), board);

/** The board once everyone has bid on by rule. No call's meaning is worked out, which saves much of the time. */
export function bidByRule(start: Board, system: string): Board {
  let board = start;
  while (!isAuctionOver(board.auction)) {
    const hand = handContext(board.deal[callerAt(board.dealer, board.auction.length)]);
    board = afterMove(board, turnToCall(board, system).choose(hand).call);
  }
  return board;
}
