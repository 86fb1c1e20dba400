import { handContext } from '@tenace/bidding';
import {
  type Bid,
  type Board,
  BUILT_IN_SYSTEMS,
  type Call,
  type Hand,
  holdingOf,
  lastBid,
  SUITS,
  seededRandom,
  shuffled,
  strainOf,
  trumpsOf,
} from '@tenace/domain';
import { Simulation } from '@tenace/robots';
import { dealtBoard, requestAt, turnedToSouth } from '../boards.ts';
import { bidByRule, isBookAuction, turnToCall } from '../book.ts';
import type { Count, Dropped, Mined } from '../mined.ts';
import { rated } from '../rating.ts';
import { type CallCandidate, confirmCall, REAL_GAIN } from './confirm.ts';
import { impsBetween, likelyEnding } from './endings.ts';
import { callsWithNearHands } from './temptation.ts';

/** After so many layouts, the best call must be so many IMPs ahead. */
const SCREEN = [
  [4, 0.3],
  [10, 1.5],
  [28, 2.3],
] as const;
/** An option tempts if the book would make it with so many points more or fewer. A pass is easier to see. */
const NEAR = { pass: 2, other: 3, toBeBest: 4 } as const;

/** A longer auction has usually gone astray. */
const MOST_ACTIONS = 7;
/** Passing is so often the answer that it is looked for on only one board in so many. */
const ONE_PASS_IN = 2;

/** The book's call beside each option that the real deal rewards, and each tempting one that it punishes. */
function* candidatesAt(board: Board, system: string): Generator<CallCandidate> {
  if (board.auction.filter((call) => call !== 'Pass').length > MOST_ACTIONS) return;
  const turn = turnToCall(board, system);
  // Simulation can say little of a call until partner has shown something.
  if (turn.at.callsBy('partner').every(({ call }) => call === 'Pass')) return;
  const hand = handContext(board.deal.S);
  const options = turn.options(hand);
  if (options.length === 0) return;
  const book = turn.choose(hand).call;
  const near = book !== 'Pass' ? NEAR.other : board.board % ONE_PASS_IN === 0 ? NEAR.pass : 0;
  const tempting = callsWithNearHands(turn, board.deal.S, near);
  const plausible = callsWithNearHands(turn, board.deal.S, NEAR.toBeBest);
  const rivals = options.filter(({ call }) => plausible.has(call) || call === 'Pass' || book !== 'Pass');
  if (rivals.length === 0) return;
  const byTheBook = likelyEnding(board, system, book);
  for (const { call } of rivals) {
    const gain = impsBetween(board, likelyEnding(board, system, call), byTheBook);
    if (gain >= REAL_GAIN) yield { board, best: call, natural: book };
    else if (gain <= -REAL_GAIN && tempting.has(call)) yield { board, best: book, natural: call };
  }
}

/** With a contract of one's own in view, a penalty double needs their suit: else it trusts how the robots overbid. */
function isDoubtfulDouble({ board, best, natural }: CallCandidate): boolean {
  const trumps = best === 'X' && trumpsOf(strainOf(lastBid(board.auction) as Bid));
  return !!trumps && holdingOf(board.deal.S, trumps).length < (natural === 'Pass' ? 3 : 4);
}

/** With a void or a six-card major, notrump does well only because a robot partner takes it out. */
export const isOddNotrump = (hand: Hand, call: Call): boolean =>
  ['1NT', '2NT', '3NT'].includes(call) &&
  SUITS.some((suit) => {
    const { length } = holdingOf(hand, suit);
    return length === 0 || (length >= 6 && (suit === 'S' || suit === 'H'));
  });

function passesScreen({ board, best, natural }: CallCandidate, system: string): boolean {
  const simulation = new Simulation(requestAt(board, system, 'screen'));
  return SCREEN.every(([layouts, imps]) => {
    simulation.tryUpTo(layouts, [best, natural]);
    const { mean, doubled } = simulation.gain(best, natural);
    return Math.min(mean, doubled) >= imps;
  });
}

function problemOf(candidate: CallCandidate, system: string): Mined | Dropped {
  const { board, natural } = candidate;
  if (isDoubtfulDouble(candidate)) return 'a double without the trumps';
  if (!passesScreen(candidate, system)) return 'not clearly better';
  const found = confirmCall(candidate, system, true);
  if (typeof found === 'string') return found;
  if (found.acceptable.some((call) => isOddNotrump(board.deal.S, call))) return 'notrump on the wrong shape';

  const holdsIn = (other: string): boolean => {
    const there = isBookAuction(board, other) && confirmCall(candidate, other, false);
    return typeof there === 'object' && there.acceptable.join() === found.acceptable.join();
  };
  const systems = [system, ...BUILT_IN_SYSTEMS.filter((other) => other !== system && holdsIn(other))];
  return rated('bidding', board, { systems, natural, ...found });
}

/** Bids a board by rule, in each built-in system in turn, and looks at its turns in a random order. */
export function mineCalls(number: number, count: Count): Mined | null {
  const system = BUILT_IN_SYSTEMS[number % BUILT_IN_SYSTEMS.length] as string;
  const board = bidByRule(dealtBoard(number), system);
  const auctions = board.auction.map((_, length): Call[] => board.auction.slice(0, length));
  for (const auction of shuffled(auctions, seededRandom(number))) {
    for (const candidate of candidatesAt(turnedToSouth({ ...board, auction }), system)) {
      const found = problemOf(candidate, system);
      count('bidding', typeof found === 'string' ? found : 'kept');
      if (typeof found !== 'string') return found;
    }
  }
  return null;
}
