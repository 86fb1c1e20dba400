import { handContext, type Turn, turnOf } from '@tenace/bidding';
import type { Call, Seat } from '@tenace/domain';
import { type CallRequest, doubtAbout, Simulation, systemsOf } from '@tenace/robots';
import { checkLimit, type Limit } from '@tenace/solver';
import { capitalised } from '../words.ts';
import { type CallFinding, callWords, findCall } from './book.ts';
import { actionWords, amountWords, type Prospect, prospectOf, prospectsWords, withFigures } from './prospects.ts';

export interface CallToReview extends Omit<CallRequest, 'seed'> {
  /** Made after `auction`. */
  readonly call: Call;
  readonly seed?: number;
}

export interface ReviewedCall {
  /** How many calls came before it. */
  readonly step: number;
  readonly seat: Seat;
  readonly call: Call;
  readonly system_call: Call;
  /** Null when simulation cannot judge the call, or its result is within the noise. */
  readonly verdict: 'error' | 'fine' | null;
  readonly better: Call | null;
  /** What the call loses beside `better`, in IMPs or as near to them as the scoring allows. */
  readonly loss: number | null;
  /** The calls that were weighed, and that nothing clearly beat. */
  readonly sound: Call[];
  readonly prospects: Prospect[];
  readonly finding: CallFinding;
  /** All of that, in English. */
  readonly reason: string;
}

const LAYOUTS = { first: 24, all: 128 } as const;
/** A call is an error when it loses so many IMPs, after taking off so many standard errors. */
const ERROR = { imps: 1.5, errors: 2 } as const;
/** A simulation overrates whatever leaves the book, since it takes everyone else to keep to it. */
const BOOK_BONUS = 1.5;
/** Up to this loss, a call is as good as the best. */
const AS_GOOD = 0.75;
const LIKELY = 0.7;

/** Simulation cannot see what a preempt or an opening does to the opponents, nor value a lead that is asked for. */
function canJudge(turn: Turn, calls: readonly Call[]): boolean {
  const { at } = turn;
  if (![...at.callsBy('me'), ...at.callsBy('partner')].some(({ call }) => call !== 'Pass')) return false;
  const isForTheLead = (call: Call): boolean => call === 'X' && at.readings[at.bidAt]?.alert === true;
  return !calls.some((call) => isForTheLead(call) || turn.after(call).made.at(-1)?.kinds.includes('preempt'));
}

/** Gives the calls that were tried to the end: the first two, and the options that had a chance. */
function weigh(simulation: Simulation, [call, book]: [Call, Call], options: readonly Call[], limit: Limit): Call[] {
  simulation.tryUpTo(LAYOUTS.first, [...new Set([call, book, ...options])]);
  checkLimit(limit);
  const hasChance = (option: Call): boolean => {
    const { mean, error } = simulation.gain(option, call);
    return mean + error > 0;
  };
  const left = [...new Set([call, book, ...options.filter(hasChance)])];
  if (left.length > 1) simulation.tryUpTo(LAYOUTS.all, left);
  return left;
}

type Verdict = Pick<ReviewedCall, 'verdict' | 'better' | 'loss' | 'sound' | 'prospects'>;

function verdictOn(request: CallRequest, call: Call, book: Call, limit: Limit): Verdict {
  const turn = turnOf(systemsOf(request), request);
  const options = turn.options(handContext(request.hand)).map((option) => option.call);
  const silent = { verdict: null, better: null, loss: null, sound: [book], prospects: [] };
  if ((call === book && options.length === 0) || !canJudge(turn, [call, book])) return silent;

  const simulation = new Simulation(request);
  const weighed = weigh(simulation, [call, book], options, limit);
  /** By how much one call is clearly better than another, whether or not the opponents double. */
  const lead = (one: Call, other: Call): number => {
    const { mean, doubled, error } = simulation.gain(one, other);
    const bonus = one === book ? 0 : doubtAbout(turn, one, book) + (other === book ? BOOK_BONUS : 0);
    return Math.min(mean, doubled) - ERROR.errors * error - bonus;
  };
  const best = weighed.reduce((one, other) => (lead(other, call) > lead(one, call) ? other : one));
  const sound = weighed.filter((each) => weighed.every((other) => lead(other, each) < ERROR.imps));
  const prospects = (...calls: Call[]): Prospect[] => calls.map((each) => prospectOf(simulation, request.seat, each));
  if (!sound.includes(call)) {
    const loss = Math.round(10 * simulation.gain(best, call).mean) / 10;
    return { verdict: 'error', better: best, loss, sound, prospects: prospects(best, call) };
  }
  const behind = simulation.gain(book, call);
  // A call that the system does not allow must show more clearly that it costs nothing.
  const isAsGood =
    call === book || (options.includes(call) ? behind.mean < AS_GOOD : behind.mean + behind.error < AS_GOOD);
  if (!isAsGood) return { ...silent, sound: sound.filter((each) => each !== call) };
  return { ...silent, verdict: 'fine', sound, prospects: call === book ? [] : prospects(call) };
}

/** That a part-score of ours would have made is no part of the lesson. */
const isWorthSaying = ({ is_ours, makes }: Prospect, place: number): boolean =>
  place === 0 || !is_ours || makes < LIKELY;

function verdictWords({ scoring }: CallRequest, call: Call, { verdict, better, loss, prospects }: Verdict): string {
  const [action, figures] = [capitalised(actionWords(call)), prospectsWords(prospects.filter(isWorthSaying))];
  if (better && loss) {
    const beside = figures.startsWith(actionWords(better)) ? '' : ` beside ${actionWords(better)}`;
    return withFigures(`${action} loses ${amountWords(loss, scoring)}${beside}`, figures);
  }
  return verdict && prospects.length > 0
    ? withFigures(`${action} is off the book, but does no worse here`, figures)
    : '';
}

/** One call, beside the system's and beside the others that a player might weigh. It sees only the caller's hand. */
export function reviewCall({ call, seed = 0, ...view }: CallToReview, limit: Limit = {}): ReviewedCall {
  const request = { ...view, seed };
  const finding = findCall(request, call);
  const verdict = verdictOn(request, call, finding.call, limit);
  // Beside the figures, the order of the rules teaches nothing.
  const told =
    verdict.verdict && finding.objection?.code === 'outranked' ? { ...finding, objection: undefined } : finding;
  const reason = [verdictWords(request, call, verdict), callWords(request, told)].filter(Boolean).join(' ');
  return { step: view.auction.length, seat: view.seat, call, system_call: finding.call, ...verdict, finding, reason };
}
