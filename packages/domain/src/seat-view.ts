import { contractOf, legalCalls } from './auction.ts';
import { type Board, currentTrick, type Move, type OpenBoard, phaseOf, seatOnTurn } from './board.ts';
import type { Vulnerability } from './boards.ts';
import type { Auction } from './calls.ts';
import { type Card, type Deal, type Hand, withoutCards } from './cards.ts';
import { playableCards } from './play.ts';
import { getPartner, type Seat } from './seats.ts';
import { dummyOf, type GameState, getVisibleHands, isDummyRevealed } from './table-rules.ts';

/** What one player knows under the Laws. It has no room for a hidden card. */
export interface SeatView {
  /** Who chooses the move: declarer, on dummy's turn. */
  readonly seat: Seat;
  /** That player's original thirteen cards. */
  readonly hand: Hand;
  /** Dummy's original thirteen cards; null before the opening lead. */
  readonly dummy: Hand | null;
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  readonly auction: Auction;
  readonly played: readonly Card[];
}

/** Who chooses the next move. Law 41D: declarer plays dummy's cards. */
export function chooserOf(board: OpenBoard): Seat | null {
  const turn = seatOnTurn(board);
  return turn && turn === dummyOf(board) ? getPartner(turn) : turn;
}

export function seatView(board: Board, seat: Seat): SeatView {
  const dummy = isDummyRevealed(board) ? dummyOf(board) : null;
  const { dealer, vul, auction, played } = board;
  return { seat, hand: board.deal[seat], dummy: dummy && board.deal[dummy], dealer, vul, auction, played };
}

/** The cards that the viewer may choose from: dummy's, on dummy's turn. */
export function legalCardsIn(view: SeatView): Card[] {
  if (phaseOf(view) !== 'play' || chooserOf(view) !== view.seat) return [];
  const hand = seatOnTurn(view) === view.seat ? view.hand : (view.dummy ?? []);
  return playableCards(withoutCards(hand, view.played), currentTrick(view));
}

/** Empty unless the next move is the viewer's to choose. */
export function legalMovesIn(view: SeatView): Move[] {
  if (contractOf(view)) return legalCardsIn(view);
  return chooserOf(view) === view.seat ? legalCalls(view.auction) : [];
}

/** What the person can see. It has no room for a hidden card. */
export interface TableView extends OpenBoard {
  readonly seat: Seat;
  /** The hands in sight, as they were dealt. */
  readonly hands: Partial<Deal>;
}

export function tableView(state: GameState): TableView {
  const { dealer, auction, played, userPosition: seat, deal } = state;
  const hands = Object.fromEntries([...getVisibleHands(state)].map((each) => [each, deal[each]]));
  return { dealer, auction, played, seat, hands };
}
