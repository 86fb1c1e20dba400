// What succeeds as the cards lie, with best play by both sides from then on.
import {
  type Card,
  type Contract,
  contractOf,
  displayContract,
  parseDeal,
  type Scoring,
  sideOf,
  tricksNeeded,
} from '@tenace/domain';
import type { LessonBoard } from '@tenace/lessons';
import { canTake, type Limit, type PlayPosition, solvePosition } from '@tenace/solver';
import { trickWords } from '../words.ts';

/** The tricks that the pupil's side must take in all. */
export interface Aim {
  readonly tricks: number;
  /** "makes 4♠", "beats 3NT" or "takes 11 tricks". */
  readonly words: string;
}

export interface Aims {
  readonly achieved: Aim;
  readonly missed?: Aim;
}

const contractIn = (board: LessonBoard): Contract => contractOf(board) as Contract;

const isDeclaring = (board: LessonBoard): boolean => sideOf(board.seat) === sideOf(contractIn(board).declarer);

const positionOf = (board: LessonBoard, played: readonly Card[]): PlayPosition => ({
  ...contractIn(board),
  deal: parseDeal(board.deal),
  played,
});

/** The script's play as far as `step`, and then `card`. */
export const lineWith = ({ auction, play }: LessonBoard, step: number, card: Card): Card[] => [
  ...play.slice(0, step - auction.length),
  card,
];

/** The whole script. Its last trick is forced, and is left for the solver. */
export const lessonsLine = ({ play }: LessonBoard): Card[] => play.slice(0, 48);

export const reaches = (board: LessonBoard, line: readonly Card[], tricks: number, limit: Limit): boolean =>
  canTake(positionOf(board, line), sideOf(board.seat), tricks, limit);

function contractAim(board: LessonBoard): Aim {
  const contract = contractIn(board);
  return isDeclaring(board)
    ? { tricks: tricksNeeded(contract), words: `makes ${displayContract(contract)}` }
    : { tricks: 14 - tricksNeeded(contract), words: `beats ${displayContract(contract)}` };
}

const tricksAim = (tricks: number): Aim => ({ tricks, words: `takes ${trickWords(tricks)}` });

/**
 * What the lesson's line achieves, and the next thing above that. At IMPs only the contract counts, once it is made or
 * beaten. At matchpoints, or short of the contract, every trick does.
 */
export function aimsOf(board: LessonBoard, scoring: Scoring, limit: Limit): Aims {
  const [line, contract] = [lessonsLine(board), contractAim(board)];
  if (scoring !== 'matchpoints' && reaches(board, line, contract.tricks, limit)) return { achieved: contract };
  const declarers = solvePosition(positionOf(board, line), limit);
  const tricks = isDeclaring(board) ? declarers : 13 - declarers;
  return { achieved: tricksAim(tricks), missed: scoring === 'matchpoints' ? tricksAim(tricks + 1) : contract };
}
