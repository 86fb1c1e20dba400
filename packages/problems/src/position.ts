import { type Board, dealerOfBoard, mixSeed, parseDeal, vulnerabilityOfBoard } from '@tenace/domain';
import type { Position } from './problem.ts';

const BOARD_NUMBERS = Array.from({ length: 16 }, (_, index) => index + 1);

export const problemId = ({ deal, dealer, vul, auction, play }: Position): string =>
  mixSeed(deal, dealer, vul, ...auction, ...play)
    .toString(16)
    .padStart(8, '0');

/** The board as it stands, under the number that has its dealer and vulnerability. */
export function boardOf({ deal, dealer, vul, auction, play }: Position): Board {
  const board = BOARD_NUMBERS.find((each) => dealerOfBoard(each) === dealer && vulnerabilityOfBoard(each) === vul);
  return { board: board as number, deal: parseDeal(deal), dealer, vul, auction, played: play };
}
