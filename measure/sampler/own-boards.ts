import { bidOut } from '@tenace/bidding';
import {
  type Board,
  chooserOf,
  DEFAULT_SYSTEM,
  dealCards,
  dealerOfBoard,
  seatView,
  seededRandom,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { expertCard, systemsOf } from '@tenace/robots';

const SEED = 11;
const TERMS = { scoring: 'imps', samples: 16, systems: { NS: DEFAULT_SYSTEM, EW: DEFAULT_SYSTEM } } as const;
/** The last four tricks say little that a later card could use. */
const CARDS = 36;

/** Seeded deals, bid by the rules and played by four Experts. */
export function ownBoards(count: number): Board[] {
  const random = seededRandom(SEED);
  return Array.from({ length: count }, (_, seed) => {
    const number = seed + 1;
    const dealt = {
      board: number,
      deal: dealCards(random),
      dealer: dealerOfBoard(number),
      vul: vulnerabilityOfBoard(number),
    };
    let board: Board = { ...dealt, auction: bidOut(systemsOf(TERMS), dealt), played: [] };
    for (let seat = chooserOf(board); seat && board.played.length < CARDS; seat = chooserOf(board))
      board = { ...board, played: [...board.played, expertCard({ ...seatView(board, seat), ...TERMS, seed })] };
    return board;
  });
}
