import type { BotRequest, Call, Card, Move } from '@tenace/domain';
import { boardOf, type Problem } from '@tenace/problems';
import { requestAt } from './boards.ts';
import { CONFIRMING_AUCTIONS, rivalsOf } from './calls/confirm.ts';
import { CallRace } from './calls/race.ts';
import { CONFIRMING_LAYOUTS } from './cards/confirm.ts';
import { Tally } from './cards/tally.ts';
import { moveOf } from './rating.ts';

type Answered = Omit<Problem, 'rating' | 'theme' | 'findings' | 'id'>;

export interface Recheck {
  /** Of all the choices, on the new layouts. */
  readonly best: Move;
  /** Whether that is an accepted one, and the answer is still clearly ahead of the natural choice. */
  readonly isKept: boolean;
}

const ERRORS = 2;

function bestCard(request: BotRequest, answer: Card, natural: Card, times: number): [best: Move, lead: number] {
  const tally = new Tally(request, times * CONFIRMING_LAYOUTS);
  return [tally.race(times * CONFIRMING_LAYOUTS, [answer, natural]), tally.leastGap(answer, natural, ERRORS)];
}

function bestCall(request: BotRequest, answer: Call, natural: Call, times: number): [best: Move, lead: number] {
  const race = new CallRace(request);
  const calls = rivalsOf(race, [answer, natural]);
  race.run(calls, [answer, natural], times * CONFIRMING_AUCTIONS);
  const gainOf = (call: Call): number => race.simulation.gain(call, answer).mean;
  const best = calls.reduce((one, other) => (gainOf(other) > gainOf(one) ? other : one), answer);
  return [best, race.leastGain(answer, natural, ERRORS)];
}

/** Weighs a problem again in one of its systems, with another seed and `times` as many layouts as confirm one. */
export function recheck(problem: Answered, seed: number, times: number): Recheck {
  const { skill, systems, acceptable, natural } = problem;
  const system = systems[seed % systems.length] as string;
  const request = requestAt(boardOf(problem), system, `recheck ${seed}`);
  const [best, lead] =
    skill === 'bidding'
      ? bestCall(request, acceptable[0] as Call, natural as Call, times)
      : bestCard(request, acceptable[0] as Card, natural as Card, times);
  return { best, isKept: acceptable.includes(best) && lead > 0 };
}

export function baselineSolves(problem: Answered): boolean {
  const request = requestAt(boardOf(problem), problem.systems[0] as string, 'baseline');
  return problem.acceptable.includes(moveOf('baseline', request, problem.skill === 'bidding'));
}
