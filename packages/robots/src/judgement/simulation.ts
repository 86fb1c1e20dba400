import { type Turn, turnOf } from '@tenace/bidding';
import {
  type BotRequest,
  type Call,
  type Contract,
  impsFor,
  mixSeed,
  type Random,
  type Scoring,
  seatIndex,
  seededRandom,
  sideOf,
  tricksNeeded,
} from '@tenace/domain';
import { type Limit, sharedSolver, trumpsIndex } from '@tenace/solver';
import { estimateTricks } from '../estimator/estimate.ts';
import { declarersScore } from '../expert/worth.ts';
import { systemsOf } from '../systems.ts';
import { type AuctionLayout, AuctionLayouts } from './auction-layouts.ts';
import { Rollouts } from './rollouts.ts';

export type CallRequest = Omit<BotRequest, 'dummy' | 'played'>;

/** How one call turns out on one layout. */
export interface Outcome {
  readonly contract: Contract | null;
  /** Declarer's, in `DRAWS` equally likely cases, since the estimate is not exact. */
  readonly tricks: readonly number[];
}

export interface Gain {
  /** In IMPs a board, or as near to them as the scoring allows. */
  readonly mean: number;
  readonly error: number;
  /** The mean when the opponents double each contract of ours that fails. */
  readonly doubled: number;
  readonly layouts: number;
}

const DRAWS = 8;
/** Real defenders must find the lead and the switch, which gives declarer this much of a trick below a slam. */
const NOTRUMP_ADVANTAGE = { tricks: 0.1, upTo: 10.5 } as const;
/** A few layouts that agree prove little, so one swing of this many IMPs is always assumed among them. */
const UNSEEN_SWING = 5;

/** A top in place of a bottom counts as a swing of 8 IMPs, so that the same margins serve every scoring. */
export const MATCHPOINT_IMPS = 4;
export const RUBBER_POINTS_PER_IMP = 45;

const SWINGS: Readonly<Record<Scoring, (points: number) => number>> = {
  imps: impsFor,
  matchpoints: (points) => MATCHPOINT_IMPS * Math.sign(points),
  rubber: (points) => points / RUBBER_POINTS_PER_IMP,
};

interface Trial {
  readonly layout: AuctionLayout;
  /** Where in each of the equal parts of the estimate's curve a case is drawn. */
  readonly offset: number;
  readonly tricks: (readonly number[] | undefined)[];
  readonly outcomes: Map<Call, Outcome>;
}

/** Tries calls on layouts that fit the auction. It depends on the request alone. */
export class Simulation {
  readonly turn: Turn;
  readonly #request: CallRequest;
  readonly #random: Random;
  readonly #layouts: AuctionLayouts;
  readonly #rollouts: Rollouts;
  readonly #trials: Trial[] = [];
  readonly #scores = new Map<Contract | null, { plain: readonly number[]; doubled: readonly number[] }>();
  readonly #swings = new Map<number, number>();

  constructor(request: CallRequest) {
    this.turn = turnOf(systemsOf(request), request);
    this.#request = request;
    // A seed that stays the same from turn to turn must not give the same cards each time.
    this.#random = seededRandom(mixSeed(request.seed, ...request.hand.toSorted(), ...request.auction));
    this.#layouts = new AuctionLayouts(this.turn, request.hand, this.#random);
    this.#rollouts = new Rollouts(request.dealer, this.turn);
  }

  /** Tries the calls on one more layout. */
  tryOut(calls: readonly Call[]): void {
    const trial: Trial = { layout: this.#layouts.next(), offset: this.#random(), tricks: [], outcomes: new Map() };
    this.#trials.push(trial);
    for (const call of calls) {
      const contract = this.#rollouts.contractAfter(call, trial.layout.hands);
      trial.outcomes.set(call, { contract, tricks: contract ? this.#estimated(trial, contract) : [] });
    }
  }

  tryUpTo(layouts: number, calls: readonly Call[]): void {
    while (this.#trials.length < layouts) this.tryOut(calls);
  }

  outcomesOf(call: Call): Outcome[] {
    return this.#trials.flatMap(({ outcomes }) => outcomes.get(call) ?? []);
  }

  /** What one call gains over another, on the layouts on which both were tried. */
  gain(call: Call, over: Call): Gain {
    let [sum, squares, doubled, layouts] = [0, 0, 0, 0];
    for (const { outcomes } of this.#trials) {
      const [one, other] = [outcomes.get(call), outcomes.get(over)];
      if (!one || !other) continue;
      const swing = this.#swing(one, other, 'plain');
      sum += swing;
      squares += swing ** 2;
      doubled += this.#swing(one, other, 'doubled');
      layouts++;
    }
    const mean = sum / layouts;
    const error = Math.sqrt(Math.max(0, squares - sum * mean) + UNSEEN_SWING ** 2) / layouts;
    return { mean, error, doubled: doubled / layouts, layouts };
  }

  /** How much more the call gains by the solver than by the estimate, on the first layouts. */
  solversCorrection(call: Call, over: Call, count: number, limit: Limit): number {
    let sum = 0;
    const trials = this.#trials.slice(0, count);
    for (const trial of trials) {
      const [one, other] = [trial.outcomes.get(call), trial.outcomes.get(over)] as [Outcome, Outcome];
      const estimated = this.#swing(one, other, 'plain');
      if (estimated !== 0)
        sum += this.#swing(this.#solved(trial, one, limit), this.#solved(trial, other, limit), 'plain') - estimated;
    }
    return sum / trials.length;
  }

  #placeOf({ declarer }: Contract): number {
    return (seatIndex(declarer) - seatIndex(this.#request.seat) + 4) % 4;
  }

  #estimated({ layout, offset, tricks }: Trial, contract: Contract): readonly number[] {
    const [declarer, trumps] = [this.#placeOf(contract), trumpsIndex(contract.strain)];
    const known = tricks[4 * trumps + declarer];
    if (known) return known;
    const { middle: open, scale } = estimateTricks(layout.holdings, declarer, trumps);
    const middle = open + (contract.strain === 'NT' && open < NOTRUMP_ADVANTAGE.upTo ? NOTRUMP_ADVANTAGE.tricks : 0);
    // The errors in one side's strain go together, and have little to do with those in another.
    const [stride, start] = [2 * ((trumps + 2 * (declarer % 2)) % 4) + 1, 3 * trumps + 5 * (declarer % 2)];
    const drawn: number[] = [];
    for (let draw = 0; draw < DRAWS; draw++) {
      const below = (((start + stride * draw) % DRAWS) + offset) / DRAWS;
      drawn.push(Math.max(0, Math.min(13, Math.round(middle + scale * Math.log(below / (1 - below))))));
    }
    tricks[4 * trumps + declarer] = drawn;
    return drawn;
  }

  #solved({ layout }: Trial, { contract, tricks }: Outcome, limit: Limit): Outcome {
    if (!contract) return { contract, tricks };
    const position = { holdings: layout.holdings, trumps: trumpsIndex(contract.strain), trick: [] };
    const solver = sharedSolver().setUp({ ...position, leader: (this.#placeOf(contract) + 1) % 4 }, limit);
    // Only whether it makes is solved: the other tricks matter little.
    const needed = tricksNeeded(contract);
    const makes = !solver.canTake(14 - needed);
    return { contract, tricks: tricks.map((each) => (makes ? Math.max(each, needed) : Math.min(each, needed - 1))) };
  }

  #swing(one: Outcome, other: Outcome, kind: 'plain' | 'doubled'): number {
    const [ones, others] = [this.#scoresIn(one.contract)[kind], this.#scoresIn(other.contract)[kind]];
    let sum = 0;
    for (let draw = 0; draw < DRAWS; draw++) {
      const points = (ones[one.tricks[draw] ?? 0] as number) - (others[other.tricks[draw] ?? 0] as number);
      const swing = this.#swings.get(points) ?? SWINGS[this.#request.scoring](points);
      this.#swings.set(points, swing);
      sum += swing;
    }
    return sum / DRAWS;
  }

  /** Our side's score for each number of declarer's tricks. */
  #scoresIn(contract: Contract | null): { plain: readonly number[]; doubled: readonly number[] } {
    const known = this.#scores.get(contract);
    if (known) return known;
    const isOurs = contract !== null && sideOf(contract.declarer) === sideOf(this.#request.seat);
    const scoreOf = (played: Contract | null, tricks: number): number =>
      played ? (isOurs ? 1 : -1) * declarersScore(this.#request, played, tricks) : 0;
    const plain = Array.from({ length: 14 }, (_, tricks) => scoreOf(contract, tricks));
    const doubled = plain.map((score, tricks) =>
      isOurs && score < 0 ? scoreOf({ ...contract, risk: contract.risk || 'X' }, tricks) : score,
    );
    this.#scores.set(contract, { plain, doubled });
    return { plain, doubled };
  }
}
