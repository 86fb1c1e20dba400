import { handContext, loadSystem, type Systems, type Turn, turnOf } from '@tenace/bidding';
import { afterMove, type Board, type Call, callerAt, isAuctionOver } from '@tenace/domain';

/** What both sides bid before a problem in the play. */
export const CARDS_SYSTEM = 'sayc';

export const bothPlay = (system: string): Systems => ({ NS: loadSystem(system), EW: loadSystem(system) });

export const turnToCall = (board: Board, system: string): Turn => turnOf(bothPlay(system), board);

const callByRule = (board: Board, system: string): Call =>
  turnToCall(board, system).choose(handContext(board.deal[callerAt(board.dealer, board.auction.length)])).call;

/** Whether the system would have made every call so far with these hands. */
export const isBookAuction = (board: Board, system: string): boolean =>
  board.auction.every(
    (call, length) => callByRule({ ...board, auction: board.auction.slice(0, length) }, system) === call,
  );

/** The board once everyone has bid on by rule. No call's meaning is worked out, which saves much of the time. */
export function bidByRule(start: Board, system: string): Board {
  let board = start;
  while (!isAuctionOver(board.auction)) board = afterMove(board, callByRule(board, system));
  return board;
}
