import { callerAt, contractOf, isAuctionOver, validateCall } from './auction.ts';
import type { Vulnerability } from './boards.ts';
import { type Auction, type Call, type Contract, isCall } from './calls.ts';
import { type Card, type Deal, withoutCards } from './cards.ts';
import { playableCards, progressOf, validateCard } from './play.ts';
import { refuse, type Validation } from './refusal.ts';
import { scoreNS } from './scoring.ts';
import { type Seat, sideOf } from './seats.ts';

/** One board under the Laws, as far as it has gone. Everything else about it is derived. */
export interface Board {
  /** Its number. */
  readonly board: number;
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  /** The hands as dealt. */
  readonly deal: Deal;
  readonly auction: Auction;
  readonly played: readonly Card[];
  /** Declarer's total tricks, once a claim or a concession has ended the play (Law 68). */
  readonly claimed?: number;
}

export type Move = Call | Card;

export const PHASES = ['bidding', 'play', 'finished'] as const;
export type Phase = (typeof PHASES)[number];

export interface BoardResult {
  /** Null when passed out. */
  readonly contract: Contract | null;
  /** Declarer's total; null when passed out. */
  readonly tricks: number | null;
  readonly scoreNS: number;
}

/** What everyone at the table knows of a board's progress. */
export type OpenBoard = Pick<Board, 'dealer' | 'auction' | 'played' | 'claimed'>;

export function phaseOf(board: OpenBoard): Phase {
  if (!isAuctionOver(board.auction)) return 'bidding';
  const passedOut = board.auction.every((call) => call === 'Pass');
  return passedOut || board.played.length === 52 || board.claimed !== undefined ? 'finished' : 'play';
}

/** The seat whose call or card is due; null once the board is over. */
export function seatOnTurn(board: OpenBoard): Seat | null {
  if (phaseOf(board) === 'finished') return null;
  const contract = contractOf(board);
  return contract ? progressOf(contract, board.played).turn : callerAt(board.dealer, board.auction.length);
}

export const currentTrick = ({ played }: Pick<Board, 'played'>): Card[] =>
  played.slice(played.length - (played.length % 4));

export const remainingCards = (board: Board, seat: Seat): Card[] => withoutCards(board.deal[seat], board.played);

export function legalCards(board: Board): Card[] {
  const seat = phaseOf(board) === 'play' ? seatOnTurn(board) : null;
  return seat ? playableCards(remainingCards(board, seat), currentTrick(board)) : [];
}

/** Whether the Laws allow the seat on turn to make this move. */
export function validateMove(board: Board, move: Move): Validation {
  if (isCall(move)) return validateCall(board.auction, move);
  if (!isAuctionOver(board.auction))
    return refuse('auction-not-over', 'No card can be played until the auction is over.');
  const seat = seatOnTurn(board);
  if (!seat) return refuse('board-over', 'The board is over.');
  return validateCard(seat, remainingCards(board, seat), currentTrick(board), move);
}

/** The board after a move that has been validated. */
export const afterMove = <B extends OpenBoard>(board: B, move: Move): B =>
  isCall(move) ? { ...board, auction: [...board.auction, move] } : { ...board, played: [...board.played, move] };

/** Null until the board is over. */
export function resultOf(board: OpenBoard & Pick<Board, 'vul'>): BoardResult | null {
  if (phaseOf(board) !== 'finished') return null;
  const contract = contractOf(board);
  if (!contract) return { contract, tricks: null, scoreNS: 0 };
  const tricks = board.claimed ?? progressOf(contract, board.played).won[sideOf(contract.declarer)];
  return { contract, tricks, scoreNS: scoreNS(contract, board.vul, tricks) };
}
