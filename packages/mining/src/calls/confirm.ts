import { prospectOf } from '@tenace/coach';
import { type Board, type Call, isBid, legalCalls, levelOf, strainOf } from '@tenace/domain';
import type { Ending } from '@tenace/problems';
import { effortOf, untilStopped } from '@tenace/solver';
import { requestAt } from '../boards.ts';
import type { Dropped } from '../mined.ts';
import type { CallEvidence } from '../themes/evidence.ts';
import { endingAfter, impsBetween } from './endings.ts';
import { CallRace } from './race.ts';

/** A turn of South's, with the call that seems best and the one that tempts. One of them is the book's. */
export interface CallCandidate {
  readonly board: Board;
  readonly best: Call;
  readonly natural: Call;
}

export interface ConfirmedCall {
  readonly acceptable: [Call, ...Call[]];
  readonly evidence: CallEvidence;
}

// Gains are in IMPs, and the least is after so many standard errors are taken off.

/** A simulation overrates whatever leaves the book, so that needs the wider margin. */
export const NATURAL_CALL = { least: 1.5, leastOffBook: 2, errors: 2 } as const;
const WRONG = { least: 0.75, errors: 1.5 } as const;
const AS_GOOD = 1;
/** A bid that loses more than this beside the book's pass is one that nobody would make. */
const MOST_FOR_PASSING = 5.5;
/** Nor would they make one that leads to a contract with less chance than this. */
const LEAST_TO_TEMPT = 0.13;
const MOST_ACCEPTED = 2;
export const CONFIRMING_AUCTIONS = 128;
/** The estimate of the tricks is checked by the solver on so many layouts, after which so much must be left. */
const SOLVED = { layouts: 16, nodes: 3_000_000, least: 1.5 } as const;
/** What the real deal must pay for the answer. */
export const REAL_GAIN = 3;

/** The calls to try beside these two: up to game, or to their own level if that is higher. */
export const rivalsOf = (race: CallRace, calls: readonly Call[]): Call[] =>
  race.truthfulCalls(Math.max(5, ...calls.filter(isBid).map(levelOf)));

const skipsAskingForAces = ({ auction }: Board, call: Call): boolean =>
  isBid(call) && levelOf(call) >= 6 && strainOf(call) !== 'NT' && legalCalls(auction).includes('4NT');

function answerOf(race: CallRace, { board, best, natural }: CallCandidate): [Call, ...Call[]] | Dropped {
  const calls = rivalsOf(race, [best, natural]);
  race.run(calls, [best, natural], CONFIRMING_AUCTIONS);
  const least = best === race.book ? NATURAL_CALL.least : NATURAL_CALL.leastOffBook;
  if (race.sureGain(best, natural, NATURAL_CALL.errors) < least) return 'not confirmed';
  const behind = (call: Call): number => race.simulation.gain(best, call).mean;
  const others = calls.filter((call) => call !== best && behind(call) <= AS_GOOD);
  if (others.some((call) => behind(call) < -AS_GOOD / 2)) return 'another call is better';
  if (others.length >= MOST_ACCEPTED) return 'too many right calls';
  if (skipsAskingForAces(board, best) && !others.includes('4NT')) return 'a club player would ask for aces';
  const isSettled = (call: Call): boolean =>
    call === best || others.includes(call) || race.leastGain(best, call, WRONG.errors) >= WRONG.least;
  return calls.every(isSettled) ? [best, ...others] : 'a call in between';
}

/** Whether the gain is still there when the solver says which contracts make, in place of the estimate. */
function holdsWhenSolved({ simulation }: CallRace, { best, natural }: CallCandidate): boolean {
  const correction = untilStopped(() =>
    simulation.solversCorrection(best, natural, SOLVED.layouts, effortOf(SOLVED.nodes, {})),
  );
  return correction !== null && simulation.gain(best, natural).mean + correction >= SOLVED.least;
}

/** Both sides play `system`. The solver need be asked in only one system. */
export function confirmCall(candidate: CallCandidate, system: string, asksSolver: boolean): ConfirmedCall | Dropped {
  const { board, best, natural } = candidate;
  const race = new CallRace(requestAt(board, system, 'confirm'));
  const weighed = [race.book, ...race.options];
  if (!weighed.includes(best) || ![best, natural].includes(race.book)) return 'not a choice in this system';
  const endingOf = (call: Call): Ending => endingAfter(board, system, call);
  const real = [endingOf(best), endingOf(natural)] as const;
  if (impsBetween(board, ...real) < REAL_GAIN) return 'the real deal does not reward it';
  const acceptable = answerOf(race, candidate);
  if (typeof acceptable === 'string') return acceptable;
  if (asksSolver && !holdsWhenSolved(race, candidate)) return 'the solver disagrees';

  const { simulation } = race;
  const prospects = [prospectOf(simulation, 'S', best), prospectOf(simulation, 'S', natural)] as const;
  const gain = simulation.gain(best, natural).mean;
  if (best === 'Pass' && best === race.book && gain > MOST_FOR_PASSING) return 'nothing tempts';
  if (isBid(natural) && prospects[1].is_ours && prospects[1].makes < LEAST_TO_TEMPT) return 'nothing tempts';
  if (natural === 'X' && prospects[1].is_ours) return 'rests on how a robot reads a double';
  if (best !== 'X' && natural !== 'X' && prospects[0].contract === prospects[1].contract)
    return 'both end in one contract';
  return { acceptable, evidence: { gain, prospects, real } };
}
