import { checkAuction, contractOf, isAuctionOver } from './auction.ts';
import { type Board, resultOf } from './board.ts';
import { dealerOfBoard, type Vulnerability, vulnerabilityOfBoard } from './boards.ts';
import type { Call } from './calls.ts';
import type { Card } from './cards.ts';
import {
  formatContract,
  formatDeal,
  parseCall,
  parseCard,
  parseDeal,
  parseSeat,
  parseVulnerability,
} from './notation.ts';
import { checkPlay } from './play.ts';
import { InputError } from './refusal.ts';
import type { Position, Seat } from './seats.ts';
import type { GameState } from './table-rules.ts';

/** A board as programs exchange it. What is unknown is null, or an empty list. */
export interface BoardRecord {
  readonly board: number | null;
  readonly dealer: Seat | null;
  readonly vul: Vulnerability | null;
  readonly deal: string;
  readonly auction: readonly Call[];
  readonly contract: string | null;
  readonly declarer: Seat | null;
  readonly play: readonly Card[];
  /** Declarer's total. */
  readonly tricks: number | null;
  readonly score_ns: number | null;
}

/** The part of a record that a board can start from, as someone may have typed it. */
export interface BoardText {
  readonly deal: string;
  readonly board?: number | null | undefined;
  readonly dealer?: string | null | undefined;
  readonly vul?: string | null | undefined;
  readonly auction?: readonly string[] | null | undefined;
  readonly play?: readonly string[] | null | undefined;
}

/** Checks the deal, each call and each card. The board's number supplies a missing dealer or vulnerability. */
export function parseBoard(text: BoardText): Board {
  const number = text.board ?? 1;
  if (!Number.isSafeInteger(number) || number < 1) {
    throw new InputError(`${number} is not a board number: use a whole number, from 1 up.`);
  }
  const board: Board = {
    board: number,
    dealer: text.dealer ? parseSeat(text.dealer) : dealerOfBoard(number),
    vul: text.vul ? parseVulnerability(text.vul) : vulnerabilityOfBoard(number),
    deal: parseDeal(text.deal),
    auction: checkAuction((text.auction ?? []).map(parseCall)),
    played: (text.play ?? []).map(parseCard),
  };
  const contract = contractOf(board);
  if (contract) checkPlay(board.deal, contract, board.played);
  else if (board.played.length > 0) throw new InputError('Cards are played, but the auction has reached no contract.');
  return board;
}

export function recordOf(board: Board): BoardRecord {
  const contract = contractOf(board);
  const result = resultOf(board);
  return {
    board: board.board,
    dealer: board.dealer,
    vul: board.vul,
    deal: formatDeal(board.deal),
    auction: board.auction,
    contract: isAuctionOver(board.auction) ? formatContract(contract) : null,
    declarer: contract?.declarer ?? null,
    play: board.played,
    tricks: result?.tricks ?? null,
    score_ns: result?.scoreNS ?? null,
  };
}

/** The state of a board record, for a person who sits at `userPosition`. */
export const createGameState = (record: BoardText, userPosition: Position = 'S'): GameState => ({
  ...parseBoard(record),
  userPosition,
});
