// Which boards are worth the solver's time, by the estimate of their tricks.
import {
  type Board,
  type Contract,
  GAME_POINTS,
  getPartner,
  type Hand,
  highCardPoints,
  holdingOf,
  type Seat,
  SUITS,
  type Suit,
  seatAfter,
  trickPointsOf,
  tricksNeeded,
  trumpsOf,
} from '@tenace/domain';
import { likelyTricks } from '../boards.ts';

/** A longer auction has usually gone astray. */
const MOST_CALLS = 18;
/** A part-score in a suit is played on only one board in so many. */
const ONE_PART_SCORE_IN = 5;
/** In tricks, from halfway between making and failing. */
const CLOSE = 1.1;
const FIT = 8;
const NOTRUMP = { points: 22, fewest: 6.5, most: 9.3 } as const;
const SLAM = { points: 28, tricks: 11.5 } as const;
/** Its cards and its points together. */
const GOOD_SUIT = 9;

const pointsOf = ({ deal }: Board, seat: Seat): number => highCardPoints([...deal[seat], ...deal[getPartner(seat)]]);

const fitOf = ({ deal }: Board, seat: Seat, suit: Suit): number =>
  holdingOf([...deal[seat], ...deal[getPartner(seat)]], suit).length;

/** A contract that people would reach too, and that one trick is likely to decide. */
export function isWorthPlaying(board: Board, contract: Contract): boolean {
  const { auction } = board;
  const trumps = trumpsOf(contract.strain);
  if (auction.length > MOST_CALLS || auction.includes('XX')) return false;
  if (trumps && fitOf(board, contract.declarer, trumps) < (contract.level > 2 ? FIT : FIT - 1)) return false;
  if (trumps && trickPointsOf(contract) < GAME_POINTS && board.board % ONE_PART_SCORE_IN !== 0) return false;
  return Math.abs(likelyTricks(board, contract) - (tricksNeeded(contract) - 0.5)) <= CLOSE;
}

function mayBeCloseInNotrump(board: Board, declarer: Seat): boolean {
  if (pointsOf(board, declarer) < NOTRUMP.points) return false;
  if (fitOf(board, declarer, 'S') >= FIT || fitOf(board, declarer, 'H') >= FIT) return false;
  const defenders = [1, 3].map((steps) => board.deal[seatAfter(declarer, steps)]);
  const isGood = (holding: Hand): boolean =>
    holding.length >= 4 && holding.length + highCardPoints(holding) >= GOOD_SUIT;
  if (!defenders.some((hand) => SUITS.some((suit) => isGood(holdingOf(hand, suit))))) return false;
  const tricks = likelyTricks(board, { declarer, strain: 'NT' });
  return tricks >= NOTRUMP.fewest && tricks <= NOTRUMP.most;
}

const mayBeCloseInSlam = (board: Board, declarer: Seat): boolean =>
  pointsOf(board, declarer) >= SLAM.points &&
  SUITS.some((strain) => Math.abs(likelyTricks(board, { declarer, strain }) - SLAM.tricks) <= CLOSE / 2);

/** Before the bidding: whether a side may well reach a slam, or notrump against a good suit, and just make or fail. */
export const mayTurnOnLead = (board: Board): boolean =>
  (['N', 'E'] as const).some((declarer) => mayBeCloseInNotrump(board, declarer) || mayBeCloseInSlam(board, declarer));
