import type { BiddingSystem } from '@tenace/bidding';
import {
  type Bid,
  type Board,
  bySeat,
  cardsIn,
  type Deal,
  dealerOfBoard,
  FOUR,
  getOpeningLeader,
  type Holdings,
  holdingAt,
  InputError,
  levelOf,
  type Random,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SIDE_NAMES,
  type Side,
  seatIndex,
  sideOf,
  strainOf,
  tricksNeeded,
  vulnerabilityOfBoard,
} from '@tenace/domain';
import { sharedSolver, trumpsIndex } from '@tenace/solver';
import { ConventionTest } from './convention.ts';
import { Dealer } from './dealer.ts';
import { readOrder } from './order.ts';

export { type ConventionName, conventionsIn } from './convention.ts';

/** One seat, or either of a side's. */
export type Who = Seat | Side;

export interface Order {
  /** A condition on the four hands, which may be empty. */
  readonly where: string;
  /** The first board's number, if it is not 1. */
  readonly firstBoard?: number | undefined;
  /** Of every board. Without it, a board's number decides. */
  readonly dealer?: Seat | undefined;
  /** All four hands bid by the rules of `system`, and `by` makes their side's first call of the convention. */
  readonly convention?: { readonly system: BiddingSystem; readonly id: string; readonly by: Who } | undefined;
  /** It makes double dummy, with `by` as declarer. */
  readonly makes?: { readonly contract: Bid; readonly by: Who } | undefined;
}

/** Work is counted in tries and not in time, so that a seed gives the same result on any machine. */
const TRIES = { board: 20_000_000, betweenChecks: 200_000 } as const;
/** What other work costs, in tries. */
const COST = { built: 3, auction: 40, turn: 600, search: 10_000 } as const;
/** A board may use what earlier ones left over, so that a long run does not end at one unlucky stretch. */
const MOST_SAVED = 3 * TRIES.board;

const seatsOf = (who: Who): Seat[] => SEATS.filter((seat) => seat === who || sideOf(seat) === who);
const nameOf = (who: Who): string => ({ ...SEAT_NAMES, ...SIDE_NAMES })[who];

const dealOf = (holdings: Holdings): Deal =>
  bySeat((seat) => FOUR.flatMap((suit) => cardsIn(suit, holdingAt(holdings, seatIndex(seat), suit))));

function canMake(holdings: Holdings, contract: Bid, declarer: Seat): boolean {
  const leader = seatIndex(getOpeningLeader(declarer));
  const layout = { holdings, trumps: trumpsIndex(strainOf(contract)), leader, trick: [] };
  const toBeat = 14 - tricksNeeded({ level: levelOf(contract) });
  return !sharedSolver().setUp(layout).canTake(toBeat);
}

/** How many deals met the condition, and how many of those went on to be solved. */
interface Tally {
  fitted: number;
  solved: number;
}

function refusal(
  { convention, makes, firstBoard = 1 }: Order,
  name: string,
  board: Omit<Board, 'deal'>,
  tally: Tally,
): InputError {
  const { fitted, solved } = tally;
  const deals = (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'deal' : 'deals'}`;
  if (makes && solved > 0) {
    const what = `${makes.contract} by ${nameOf(makes.by)} made on none of ${deals(solved)}`;
    return new InputError(`${what}: give that side more points or trumps, or ask for less.`);
  }
  if (convention && fitted > 0) {
    const what = `${name} came up for ${nameOf(convention.by)} on none of ${deals(fitted)}`;
    const where = `board ${board.board}, which ${SEAT_NAMES[board.dealer]} deals`;
    return new InputError(`${what} for ${where}: ask for hands that suit it, or choose the dealer.`);
  }
  return new InputError(
    `The condition ${board.board > firstBoard ? 'is' : 'cannot be met, or is'} too rare to deal. Ask for a little less.`,
  );
}

/**
 * An endless supply of numbered boards. Given a board's dealer and vulnerability, every deal that meets the
 * whole order is as likely as any other. `check` is called now and then during a long search.
 */
export function* boardsToOrder(order: Order, random: Random, check?: () => void): Generator<Board, never> {
  const { convention, makes } = order;
  const dealer = new Dealer(readOrder(order.where));
  const { holdings } = dealer;
  const bidding = convention && new ConventionTest(convention.system, convention.id, seatsOf(convention.by));
  const costOfTry = dealer.share < 1 ? COST.built : 1;
  let left = 0;

  function comesUp(test: ConventionTest, board: Omit<Board, 'deal'>): boolean {
    const before = test.turns;
    const isUsed = test.comesUp(holdings, board);
    left -= COST.auction + COST.turn * (test.turns - before);
    return isUsed;
  }

  function isMade(contract: Bid, declarer: Seat): boolean {
    left -= COST.search;
    return canMake(holdings, contract, declarer);
  }

  function search(board: Omit<Board, 'deal'>): Deal {
    const tally = { fitted: 0, solved: 0 };
    left = Math.min(left + TRIES.board, MOST_SAVED);
    for (let checkAt = left - TRIES.betweenChecks; left > 0; left -= costOfTry) {
      if (left < checkAt) {
        check?.();
        checkAt = left - TRIES.betweenChecks;
      }
      if (!dealer.tryOnce(random)) continue;
      tally.fitted++;
      if (bidding && !comesUp(bidding, board)) continue;
      tally.solved++;
      if (!makes || seatsOf(makes.by).some((seat) => isMade(makes.contract, seat))) return dealOf(holdings);
    }
    throw refusal(order, bidding?.name ?? '', board, tally);
  }

  for (let number = order.firstBoard ?? 1; ; number++) {
    const [dealt, vul] = [order.dealer ?? dealerOfBoard(number), vulnerabilityOfBoard(number)];
    const board = { board: number, dealer: dealt, vul, auction: [], played: [] };
    yield { ...board, deal: search(board) };
  }
}

/** An endless supply of deals that fit a condition, each as likely as any other. */
export function* dealsToOrder(where: string, random: Random): Generator<Deal, never> {
  const boards = boardsToOrder({ where }, random);
  for (;;) yield boards.next().value.deal;
}
