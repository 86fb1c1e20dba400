import fc from 'fast-check';
import {
  afterMove,
  type Board,
  type Call,
  type Deal,
  dealCards,
  dealerOfBoard,
  type GameState,
  isAuctionOver,
  legalCalls,
  legalCards,
  type Move,
  parseCalls,
  parseCard,
  parseDeal,
  phaseOf,
  type Random,
  randomItem,
  SEATS,
  type Seat,
  seededRandom,
  vulnerabilityOfBoard,
} from '../src/index.ts';

/** Every hand holds every suit, and each seat has one suit's ace. */
export const SAMPLE_DEAL: Deal = parseDeal('N:AKQJ.T98.765.432 432.AKQJ.T98.765 765.432.AKQJ.T98 T98.765.432.AKQJ');

export const cardsOf = (text: string) => text.split(' ').filter(Boolean).map(parseCard);

/** Board 1 with the sample deal, after calls and cards written as players write them. Nothing is checked. */
export const boardAfter = (calls: string, cards = '', dealer: Seat = 'N'): Board => ({
  board: 1,
  dealer,
  vul: 'None',
  deal: SAMPLE_DEAL,
  auction: parseCalls(calls),
  played: cardsOf(cards),
});

/** Half the calls are passes and bids are cheap, so that auctions end at every level. */
function randomCall(board: Board, random: Random): Call {
  return random() < 0.5 ? 'Pass' : randomItem(legalCalls(board.auction).slice(0, 8), random);
}

export const randomMove = (board: Board, random: Random): Move =>
  isAuctionOver(board.auction) ? randomItem(legalCards(board), random) : randomCall(board, random);

/** The board as it stands, and after each random legal move to its end. */
export function stagesFrom<B extends Board>(start: B, random: Random): B[] {
  const stages = [start];
  for (let board = start; phaseOf(board) !== 'finished'; stages.push(board)) {
    board = afterMove(board, randomMove(board, random));
  }
  return stages;
}

export const anySeat = fc.constantFrom(...SEATS);

export const anyDeal = fc.noBias(fc.integer()).map((seed) => dealCards(seededRandom(seed)));

/** A board before its first call. */
export const freshBoard: fc.Arbitrary<Board> = fc
  .tuple(fc.integer({ min: 1, max: 32 }), anyDeal)
  .map(([board, deal]) => ({
    board,
    dealer: dealerOfBoard(board),
    vul: vulnerabilityOfBoard(board),
    deal,
    auction: [],
    played: [],
  }));

/** Every stage of one board, from the deal to the result. */
export const anyHistory = fc
  .tuple(freshBoard, fc.noBias(fc.integer()))
  .map(([board, seed]) => stagesFrom(board, seededRandom(seed)));

const oneOf = (histories: fc.Arbitrary<Board[]>) =>
  histories.filter((stages) => stages.length > 0).chain((stages) => fc.noBias(fc.constantFrom(...stages)));

/** A board at any stage. */
export const anyBoard = oneOf(anyHistory);

export const boardInPhase = (phase: ReturnType<typeof phaseOf>) =>
  oneOf(anyHistory.map((stages) => stages.filter((board) => phaseOf(board) === phase)));

/** A board at any stage, with the person in any seat. */
export const anyGameState: fc.Arbitrary<GameState> = fc
  .tuple(anyBoard, anySeat)
  .map(([board, userPosition]) => ({ ...board, userPosition }));
