import { type BiddingSystem, chooseCall, type Situation, turnsToCall } from '@tenace/bidding';
import {
  type Auction,
  type Call,
  type Contract,
  callerAt,
  contractOf,
  displayCall,
  type Hand,
  InputError,
  scoreNS,
  sideOf,
  tricksNeeded,
  validateCall,
} from '@tenace/domain';
import { solvePosition } from '@tenace/solver';
import { type Decision, type MatchBoard, otherTeam, type PlayTable, type Team } from './match.ts';

export interface CallMade {
  readonly call: Call;
  readonly rule: string | null;
}

export interface Bidder {
  /** Disclosed to the opponents, when there is one. */
  readonly system?: BiddingSystem;
  /** Throws an InputError when it cannot call. Its message continues "Bidder A …". */
  call(hand: Hand, situation: Situation, opponents: Bidder): CallMade | Promise<CallMade>;
}

/** Opponents who disclose no system are taken to play this one. */
export const systemBidder = (system: BiddingSystem): Bidder => ({
  system,
  call(hand, situation, opponents) {
    const theirs = opponents.system ?? system;
    const isNS = sideOf(callerAt(situation.dealer, situation.auction.length)) === 'NS';
    return chooseCall(isNS ? { NS: system, EW: theirs } : { NS: theirs, EW: system }, situation, hand);
  },
});

async function legalCall(bidder: Bidder, opponents: Bidder, hand: Hand, situation: Situation): Promise<CallMade> {
  const made = await bidder.call(hand, situation, opponents);
  const verdict = validateCall(situation.auction, made.call);
  if (!verdict.valid) throw new InputError(`made the illegal call ${displayCall(made.call)}. ${verdict.error}`);
  return made;
}

/** Both tables often play in the same strain from the same side, which is then solved once. */
const SOLVED = new WeakMap<MatchBoard, Map<string, number>>();

function doubleDummyTricks(board: MatchBoard, { declarer, strain }: Contract): number {
  const solved = SOLVED.get(board) ?? new Map<string, number>();
  const known = board.tricks?.[declarer][strain] ?? solved.get(declarer + strain);
  const tricks = known ?? solvePosition({ deal: board.deal, declarer, strain, played: [] });
  SOLVED.set(board, solved.set(declarer + strain, tricks));
  return tricks;
}

/** The teams bid, and the contract takes its double-dummy tricks. A `partner` takes A's seats at South and West. */
export const biddingTable =
  (bidders: Readonly<Record<Team, Bidder>>, partner?: Bidder): PlayTable =>
  async (board, northSouth) => {
    const { dealer, vul } = board;
    const decisions: Decision[] = [];
    let auction: Auction = [];
    for (const { seat, hand, situation, make } of turnsToCall(board)) {
      const team = sideOf(seat) === 'NS' ? northSouth : otherTeam(northSouth);
      try {
        const bidder = (team === 'A' && (seat === 'S' || seat === 'W') && partner) || bidders[team];
        const { call, rule } = await legalCall(bidder, bidders[otherTeam(team)], hand, situation);
        decisions.push({ team, move: call, rule });
        auction = make(call);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const turn = auction.length > 0 ? `after ${auction.map(displayCall).join(' ')}` : 'as dealer';
        throw new InputError(`Board ${board.id}, ${seat} ${turn}: bidder ${team} ${error.message}`);
      }
    }
    const contract = contractOf({ dealer, auction });
    const tricks = contract ? doubleDummyTricks(board, contract) : 0;
    const fails = contract !== null && tricks < tricksNeeded(contract);
    const doubledNS = scoreNS(fails ? { ...contract, risk: contract.risk || 'X' } : contract, vul, tricks);
    return { auction, contract, decisions, scoreNS: scoreNS(contract, vul, tricks), doubledNS };
  };
