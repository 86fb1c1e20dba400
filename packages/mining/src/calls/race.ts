import { explainCall, handContext, type Meaning } from '@tenace/bidding';
import {
  type Bid,
  type BotRequest,
  type Call,
  type Hand,
  highCardPoints,
  holdingOf,
  isBid,
  legalCalls,
  levelOf,
  SUITS,
  strainOf,
} from '@tenace/domain';
import { doubtAbout, Simulation, systemsOf } from '@tenace/robots';

/** In IMPs. A call that is so far behind, after so many standard errors are taken off, needs no more layouts. */
const HOPELESS = { imps: 2.5, errors: 2.5 } as const;
const LOOKS = [10, 24, 48] as const;

const isWithin = (value: number, [least, most]: readonly [number, number]): boolean => least <= value && value <= most;

const keepsPromise = (hand: Hand, { hcp, lengths }: Meaning): boolean =>
  isWithin(highCardPoints(hand), hcp) && SUITS.every((suit) => isWithin(holdingOf(hand, suit).length, lengths[suit]));

/** The calls at one turn, tried on layouts that fit the auction. */
export class CallRace {
  readonly simulation: Simulation;
  readonly book: Call;
  /** The other calls that the system leaves to judgement. */
  readonly options: readonly Call[];
  readonly #request: BotRequest;

  constructor(request: BotRequest) {
    const hand = handContext(request.hand);
    this.#request = request;
    this.simulation = new Simulation(request);
    this.book = this.simulation.turn.choose(hand).call;
    this.options = this.simulation.turn.options(hand).map(({ call }) => call);
  }

  /** Those too that a player might try though the system would not: any up to `level` that tells no lie. */
  truthfulCalls(level: number): Call[] {
    const { hand, auction } = this.#request;
    const isTruthful = (call: Call): boolean => {
      if (!isBid(call)) return call === 'X' || (call === 'Pass' && !this.simulation.turn.at.isForced);
      if (levelOf(call) > level) return false;
      const meaning = explainCall(systemsOf(this.#request), this.#request, call);
      return keepsPromise(hand, meaning) && (meaning.rules.length > 0 || this.#isNatural(call));
    };
    return [...new Set([this.book, ...this.options, ...legalCalls(auction).filter(isTruthful)])];
  }

  /** Tries the calls, leaving out the hopeless as they show, but never those in `kept`. */
  run(calls: readonly Call[], kept: readonly [Call, ...Call[]], layouts: number): void {
    let left = calls;
    for (const count of [...LOOKS.filter((each) => each < layouts), layouts]) {
      this.simulation.tryUpTo(count, [...new Set([...kept, ...left])]);
      left = left.filter((call) => this.leastGain(kept[0], call, HOPELESS.errors) < HOPELESS.imps);
    }
  }

  leastGain(call: Call, over: Call, errors: number): number {
    const { mean, error } = this.simulation.gain(call, over);
    return mean - errors * error;
  }

  /** Whether or not the opponents double, and less what judgement does not believe of a call off the book. */
  sureGain(call: Call, over: Call, errors: number): number {
    const { mean, doubled, error } = this.simulation.gain(call, over);
    const doubt = call === this.book ? 0 : doubtAbout(this.simulation.turn, call, this.book);
    return Math.min(mean, doubled) - errors * error - doubt;
  }

  /** Notrump, a long suit, or the suit of one of the system's own choices. */
  #isNatural(bid: Bid): boolean {
    const strain = strainOf(bid);
    const isChosen = [this.book, ...this.options].some((call) => isBid(call) && strainOf(call) === strain);
    return isChosen || strain === 'NT' || holdingOf(this.#request.hand, strain).length >= 5;
  }
}
