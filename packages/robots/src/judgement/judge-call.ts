import { type Candidate, handContext, turnOf } from '@tenace/bidding';
import { type Call, DEFAULT_THINK_MS } from '@tenace/domain';
import { checkLimit, effortOf, type Limit, untilStopped } from '@tenace/solver';
import { systemsOf } from '../systems.ts';
import { doubtAbout, isContested } from './doubt.ts';
import { type CallRequest, type Gain, Simulation } from './simulation.ts';

export interface Judgement {
  readonly chosen: Candidate;
  /** What the rules alone would call. */
  readonly book: Candidate;
  /** Null when the rules left no choice. */
  readonly simulation: Simulation | null;
}

export interface JudgingLevel {
  readonly layouts: number;
  /** The IMPs by which an option must beat the book, after taking off a standard error and any doubt. */
  readonly margin: number;
  /** On how many layouts the solver checks a close slam. */
  readonly solved: number;
}

export const JUDGING_LEVELS = {
  expert: { layouts: 240, margin: 0.2, solved: 16 },
  mcts: { layouts: 24, margin: 0.6, solved: 0 },
} as const satisfies Record<string, JudgingLevel>;

/** With fewer layouts than this, the book's call stands. */
const FEWEST_LAYOUTS = 6;
const LAYOUTS_BETWEEN_LOOKS = 2;
/** In competition each layout takes new turns to bid out, and only a large gain is believed, so fewer are tried. */
const CONTESTED_SHARE = 0.25;
/** An option is dropped unless it would do with so many standard errors added. */
const HOPEFUL_ERRORS = 1.2;
/** One option that is this far ahead needs no more layouts. */
const CLEAR = { layouts: 24, errors: 2.5 } as const;
/** A slam is close within so many IMPs of the margin. The solver's few layouts get half the say. */
const SOLVER = { close: 1.5, share: 0.5, nodes: 1_500_000 } as const;

const isHopeful = ({ mean, doubled, error }: Gain, margin: number): boolean =>
  mean + HOPEFUL_ERRORS * error > margin + 0.2 && doubled + HOPEFUL_ERRORS * error > 0;

const isClear = ({ mean, doubled, error, layouts }: Gain, margin: number): boolean =>
  layouts >= CLEAR.layouts && Math.min(mean - margin, doubled) > CLEAR.errors * error;

/** Tries the options until each is dropped, one is clear, or the layouts or the time run out. Gives those left. */
function race(
  simulation: Simulation,
  book: Call,
  options: Candidate[],
  level: JudgingLevel,
  limit: Limit,
): Candidate[] {
  const marginFor = (call: Call): number => level.margin + doubtAbout(simulation.turn, call, book);
  const most = isContested(simulation.turn)
    ? Math.min(level.layouts, Math.max(CLEAR.layouts, CONTESTED_SHARE * level.layouts))
    : level.layouts;
  let left = options;
  let count = 0;
  untilStopped(() => {
    while (count < most && left.length > 0) {
      checkLimit(limit);
      simulation.tryOut([book, ...left.map(({ call }) => call)]);
      if (++count < FEWEST_LAYOUTS || count % LAYOUTS_BETWEEN_LOOKS !== 0) continue;
      left = left.filter(({ call }) => isHopeful(simulation.gain(call, book), marginFor(call)));
      if (left.length === 1 && left.every(({ call }) => isClear(simulation.gain(call, book), marginFor(call)))) return;
    }
  });
  return count < FEWEST_LAYOUTS ? [] : left;
}

/** How far an option is past the margin. It must not lose when the opponents double all that fails. */
const edgeOf = ({ mean, doubled, error }: Gain, margin: number): number => Math.min(mean - error - margin, doubled);

function isSlamAtStake(simulation: Simulation, calls: readonly Call[]): boolean {
  const shareOf = (call: Call): number => {
    const outcomes = simulation.outcomesOf(call);
    return outcomes.filter(({ contract }) => (contract?.level ?? 0) >= 6).length / outcomes.length;
  };
  return calls.some((call) => shareOf(call) > 0.5);
}

/**
 * The book's call, or an option of the system that does clearly better on deals that fit the auction. With
 * `request.samples` it depends on the request alone. Otherwise it comes within `request.thinkMs`.
 */
export function judgeCall(request: CallRequest, level: JudgingLevel, limit: Limit = {}): Judgement {
  const due = request.samples === undefined ? Date.now() + (request.thinkMs ?? DEFAULT_THINK_MS) : Infinity;
  const inTime = { ...limit, deadline: Math.min(due, limit.deadline ?? Infinity) };
  const turn = turnOf(systemsOf(request), request);
  const hand = handContext(request.hand);
  const book = turn.choose(hand);
  const options = Date.now() < inTime.deadline ? turn.options(hand) : [];
  if (options.length === 0) return { chosen: book, book, simulation: null };

  const simulation = new Simulation(request);
  const edge = ({ call }: Candidate): number =>
    edgeOf(simulation.gain(call, book.call), level.margin + doubtAbout(turn, call, book.call));
  const left = race(simulation, book.call, options, { ...level, layouts: request.samples ?? level.layouts }, inTime);
  const [best] = left.sort((one, other) => edge(other) - edge(one));
  if (!best) return { chosen: book, book, simulation };

  let lead = edge(best);
  if (level.solved > 0 && Math.abs(lead) < SOLVER.close && isSlamAtStake(simulation, [best.call, book.call])) {
    const correction = untilStopped(() =>
      simulation.solversCorrection(best.call, book.call, level.solved, effortOf(SOLVER.nodes, inTime)),
    );
    lead += SOLVER.share * (correction ?? 0);
  }
  return { chosen: lead > 0 ? best : book, book, simulation };
}
