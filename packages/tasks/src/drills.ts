import { bidOut, chooseCall } from '@tenace/bidding';
import { hintCard } from '@tenace/coach';
import {
  type Board,
  type BotRequest,
  callerAt,
  contractOf,
  type Drill,
  getOpeningLeader,
  type Move,
  phaseOf,
  SEATS,
  type Seat,
  type ShortBoard,
  STRAINS,
  type StrategyName,
  sideOf,
} from '@tenace/domain';
import { baselineCard, expertCard, JUDGING_LEVELS, judgeCall, mctsCard, systemsOf } from '@tenace/robots';
import { checkLimit, effortOf, type Limit, solveCards, solveTable, untilStopped } from '@tenace/solver';
import type { WithSystems } from './bidding-tasks.ts';

export interface DealToDrill extends WithSystems {
  readonly drill: Drill;
  readonly seat: Seat;
  readonly board: Board;
}

/** A second or two. Most deals take a tenth of it, and one that takes more is passed over. */
const MOST_NODES = 5_000_000;

/** `board` has the auction that the systems give. */
function suits({ drill, seat }: DealToDrill, board: Board): boolean {
  const contract = contractOf(board);
  if (!contract) return false;
  switch (drill) {
    case 'declare':
      return contract.declarer === seat;
    case 'defend':
      return sideOf(contract.declarer) !== sideOf(seat);
    case 'lead':
      return getOpeningLeader(contract.declarer) === seat;
    case 'bid':
      return board.auction.some(
        (call, step) => call !== 'Pass' && sideOf(callerAt(board.dealer, step)) === sideOf(seat),
      );
  }
}

function endingsOf(drill: 'lead' | 'bid', board: Board, limit: Limit): ShortBoard['endings'] {
  const contract = contractOf(board);
  if (drill === 'lead' && contract) return solveCards({ deal: board.deal, played: [], ...contract }, limit);
  const tricks = solveTable(board.deal, limit);
  return Object.fromEntries(
    SEATS.flatMap((seat) => STRAINS.map((strain) => [`${seat} ${strain}`, tricks[seat][strain]])),
  );
}

/** The board as the person sits down to it; null if the deal does not suit the drill. */
export function drillBoard(job: DealToDrill, limit: Limit): (Board & ShortBoard) | null {
  const { drill, board } = job;
  const bid = { ...board, auction: bidOut(systemsOf(job), board) };
  if (!suits(job, bid)) return null;
  if (drill === 'declare' || drill === 'defend') return bid;
  const endings = untilStopped(() => endingsOf(drill, bid, effortOf(MOST_NODES, limit)));
  checkLimit(limit);
  return endings ? { ...(drill === 'bid' ? board : bid), endings } : null;
}

const CARD_SEARCHES = {
  baseline: baselineCard,
  mcts: mctsCard,
  expert: expertCard,
  hint: (request: BotRequest, limit: Limit) => hintCard(request, limit).card,
} as const;

export interface DrillTurn {
  readonly request: BotRequest;
  /** In the person's seat it is `hint`: the Expert, choosing just what a hint would have given. */
  readonly level: StrategyName | 'hint';
}

/** One move at the Expert's table, with as much thought as at the person's. */
export function drillMove({ request, level }: DrillTurn, limit: Limit): Move {
  if (phaseOf(request) === 'play') return CARD_SEARCHES[level](request, limit);
  if (level === 'baseline') return chooseCall(systemsOf(request), request, request.hand).call;
  const judging = JUDGING_LEVELS[level === 'hint' ? 'expert' : level];
  return judgeCall({ ...request, samples: judging.layouts }, judging, limit).chosen.call;
}
