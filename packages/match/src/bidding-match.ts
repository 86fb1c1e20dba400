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

function doubleDummyTricks({ tricks, deal }: MatchBoard, { declarer, strain }: Contract): number {
  return tricks?.[declarer][strain] ?? solvePosition({ deal, declarer, strain, played: [] });
}

/** The teams bid, and the contract takes its double-dummy tricks. */
export const biddingTable =
  (bidders: Readonly<Record<Team, Bidder>>): PlayTable =>
  async (board, northSouth) => {
    const { dealer, vul } = board;
    const decisions: Decision[] = [];
    let auction: Auction = [];
    for (const { seat, hand, situation, make } of turnsToCall(board)) {
      const team = sideOf(seat) === 'NS' ? northSouth : otherTeam(northSouth);
      try {
        const { call, rule } = await legalCall(bidders[team], bidders[otherTeam(team)], hand, situation);
        decisions.push({ team, move: call, rule });
        auction = make(call);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const turn = auction.length > 0 ? `after ${auction.map(displayCall).join(' ')}` : 'as dealer';
        throw new InputError(`Board ${board.id}, ${seat} ${turn}: bidder ${team} ${error.message}`);
      }
    }
    const contract = contractOf({ dealer, auction });
    return {
      auction,
      contract,
      decisions,
      scoreNS: scoreNS(contract, vul, contract ? doubleDummyTricks(board, contract) : 0),
    };
  };
