import { contractOf, displayContract, isAuctionOver, SEAT_NAMES } from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';
import { counted, VULNERABILITY_WORDS } from '../../bridge/words.ts';

export const settingWords = ({ dealer, vul }: LessonBoard): string =>
  `${SEAT_NAMES[dealer]} deals · ${VULNERABILITY_WORDS[vul]}`;

/** Empty until the auction is over. */
export function contractWords(board: LessonBoard): string {
  const contract = contractOf(board);
  if (contract) return `${displayContract(contract)} by ${SEAT_NAMES[contract.declarer]}`;
  return isAuctionOver(board.auction) ? 'Passed out' : '';
}

export const summaryWords = (board: LessonBoard): string =>
  [
    `The pupil is ${SEAT_NAMES[board.seat]}`,
    contractWords(board),
    board.questions.length > 0 && counted(board.questions.length, 'question'),
  ]
    .filter(Boolean)
    .join(' · ');
