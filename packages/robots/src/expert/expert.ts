import { readAuction } from '@tenace/bidding';
import { type BotRequest, type Card, DEFAULT_THINK_MS, mixSeed, seededRandom } from '@tenace/domain';
import { checkLimit, type Limit, untilStopped } from '@tenace/solver';
import { disguised } from '../carding/false-cards.ts';
import { habitsOf, keepsAgreements } from '../carding/habits.ts';
import { isOpeningLead, type Knowledge } from '../knowledge.ts';
import type { SamplingRequest } from '../sampler/likelihood.ts';
import { systemsOf } from '../systems.ts';
import { type Choice, choose } from './choice.ts';
import type { Evaluation } from './evaluation.ts';
import { isDeclarersEnding } from './look-ahead.ts';
import { leadAppeals } from './opening-lead.ts';
import { Study } from './study.ts';
import { type Run, runsOf } from './trials.ts';

export interface Analysis extends Choice {
  readonly known: Knowledge;
  readonly evaluation: Evaluation;
}

/** More layouts than this hardly ever change the card. */
const MOST_LAYOUTS = 200;
const LAYOUTS_TO_SETTLE = 80;
/** A card is beaten when it is behind by so many standard errors, plus so many tricks over all the layouts. */
const BEATEN = { errors: 2.5, tricks: 4, ofStake: 0.5 } as const;
/** More layouts are not worth their time once no card is likely to beat the best by this many tricks. */
const SETTLED = { errors: 1.3, tricks: 0.03 } as const;
/** Fewer layouts than this cannot show that a false card is free. */
const LAYOUTS_TO_FALSE_CARD = 24;

const isTimeToLook = (count: number): boolean => count % (count < 32 ? 4 : count < 96 ? 8 : 16) === 0;

/** A safety play loses a little on many layouts before the one comes on which it saves the contract. */
function unbeaten({ known, evaluation, stake }: Study, runs: readonly Run[]): Run[] {
  const best = evaluation.bestOf(runs.map(([top]) => top));
  const unseen = Math.max(BEATEN.tricks, known.declaring ? BEATEN.ofStake * stake : 0);
  return runs.filter(([top]) => {
    const { mean, error, layouts } = evaluation.advantage(best, top);
    return mean <= BEATEN.errors * error + unseen / layouts;
  });
}

function isSettled(evaluation: Evaluation, runs: readonly Run[]): boolean {
  const best = evaluation.bestOf(runs.map(([top]) => top));
  const gaps = runs.map(([top]) => evaluation.advantage(best, top));
  return gaps.every(({ mean, error }) => SETTLED.errors * error - mean < SETTLED.tricks);
}

/** The limit after a share of the thinking time, counted from `start`. */
function limitOf(
  { samples, thinkMs = DEFAULT_THINK_MS }: BotRequest,
  limit: Limit,
  start: number,
  share: number,
): Limit {
  if (samples !== undefined) return limit;
  return { ...limit, deadline: Math.min(limit.deadline ?? Infinity, start + share * thinkMs) };
}

let hasReadAnAuction = false;

/** A thread's first reading of an auction loads the system, and would leave its first card little time for layouts. */
function startClock(request: BotRequest): number {
  if (!hasReadAnAuction) readAuction(systemsOf(request), request);
  hasReadAnAuction = true;
  return Date.now();
}

function analyse(request: SamplingRequest, limit: Limit, solveAll: boolean): Analysis {
  const start = startClock(request);
  const study = new Study(request);
  const { known, evaluation } = study;
  const isPlayable = (card: Card): boolean => keepsAgreements(known, card);
  let runs = runsOf(known).filter((run) => solveAll || run.some(isPlayable));
  if (isOpeningLead(known)) evaluation.appeals = leadAppeals(request, study, limitOf(request, limit, start, 1 / 2));

  const sampling = limitOf(request, limit, start, isDeclarersEnding(known) ? 1 / 2 : 1);
  untilStopped(() => {
    if (runs.length === 1 && !solveAll) return;
    checkLimit(sampling);
    for (const count of study.solve(request.samples ?? MOST_LAYOUTS, () => runs, sampling)) {
      checkLimit(sampling);
      if (study.isListed || !isTimeToLook(count)) continue;
      study.planSuits();
      if (study.mayDropCards && !solveAll) runs = unbeaten(study, runs);
      if ((runs.length === 1 && !solveAll) || (count >= LAYOUTS_TO_SETTLE && isSettled(evaluation, runs))) return;
    }
  });
  study.finish(runs, limitOf(request, limit, start, 1));

  const choice = choose(known, habitsOf(known, request), evaluation, runs.flat().filter(isPlayable));
  return { ...choice, known, evaluation };
}

/** The expert's card and its reason, with every legal card solved on every layout, so that any two can be compared. */
export const analyseCards = (request: BotRequest, limit: Limit = {}): Analysis => analyse(request, limit, true);

/** The plain card that the expert likes best, and why. One that was soon beaten has been solved on fewer layouts. */
export const expertChoice = (request: BotRequest, limit: Limit = {}): Analysis => analyse(request, limit, false);

/**
 * The card that does best over sampled layouts, by the scoring in force, or a false card that is as good. With
 * `request.samples` it depends on the request alone. Otherwise it is the best so far when `request.thinkMs` runs out.
 * A limit ends the thinking early.
 */
export function expertCard(request: BotRequest, limit: Limit = {}): Card {
  // Only in play: a hint or a verdict must not rest on the opponents' honesty.
  const { known, card, evaluation } = analyse({ ...request, watchesSignals: true }, limit, false);
  const { trials, isComplete } = evaluation;
  const costsNothing = (other: Card): boolean =>
    (isComplete || trials.length >= LAYOUTS_TO_FALSE_CARD) &&
    trials.every(({ tricks }) => tricks[other] === tricks[card]);
  // A seed that stays the same from turn to turn must not make the same choice each time.
  return disguised(
    known,
    request,
    card,
    costsNothing,
    seededRandom(mixSeed(request.seed, ...request.hand, ...request.played)),
  );
}
