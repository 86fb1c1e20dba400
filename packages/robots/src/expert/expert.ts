import { type BotRequest, type Card, DEFAULT_THINK_MS, seededRandom } from '@tenace/domain';
import { checkLimit, type Limit, untilStopped } from '@tenace/solver';
import { habitsOf, keepsAgreements } from '../carding/habits.ts';
import { knowledgeOf } from '../knowledge.ts';
import { sampleLayouts } from '../sampler/sampler.ts';
import { type Choice, choose } from './choice.ts';
import { Evaluation } from './evaluation.ts';
import { isDeclarersEnding, lookAhead } from './look-ahead.ts';
import { type Run, runsOf, TrialSolver } from './trials.ts';
import { worthOf } from './worth.ts';

export interface Analysis extends Choice {
  readonly evaluation: Evaluation;
}

/** More layouts than this hardly ever change the card. */
const MOST_LAYOUTS = 600;
const LAYOUTS_TO_BE_ALIKE = 120;
const LAYOUTS_BETWEEN_LOOKS = 4;
/** A card is beaten when it is behind by so many standard errors, plus so many tricks over all the layouts. */
const BEATEN = { errors: 2.5, tricks: 4 } as const;

function unbeaten(evaluation: Evaluation, runs: readonly Run[]): Run[] {
  const best = evaluation.bestOf(runs.map(([top]) => top));
  return runs.filter(([top]) => {
    const { mean, error, layouts } = evaluation.difference(best, top);
    return mean <= BEATEN.errors * error + BEATEN.tricks / layouts;
  });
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

/** Whether more layouts are unlikely to tell the cards apart. */
const areAlike = (evaluation: Evaluation, runs: readonly Run[]): boolean =>
  evaluation.trials.length >= LAYOUTS_TO_BE_ALIKE &&
  evaluation.trials.every(({ tricks }) => new Set(runs.map(([top]) => tricks[top])).size === 1);

function analyse(request: BotRequest, limit: Limit, solveAll: boolean): Analysis {
  const start = Date.now();
  const known = knowledgeOf(request);
  const evaluation = new Evaluation(known.contract, worthOf(request, known.contract));
  const isPlayable = (card: Card): boolean => keepsAgreements(known, card);
  let runs = runsOf(known).filter((run) => solveAll || run.some(isPlayable));
  const looksAhead = runs.length > 1 && isDeclarersEnding(known);
  // The card that the solver likes best in an ending may turn out to need a guess, so its rivals are kept.
  const dropsBeaten = !solveAll && !looksAhead;

  untilStopped(() => {
    const sampling = limitOf(request, limit, start, looksAhead ? 1 / 2 : 1);
    const layouts = sampleLayouts(request, seededRandom(request.seed));
    const solver = new TrialSolver(request, known, sampling);
    for (let count = 1; count <= (request.samples ?? MOST_LAYOUTS) && (solveAll || runs.length > 1); count++) {
      checkLimit(sampling);
      evaluation.trials.push(solver.solve(layouts.next().value, runs));
      if (count % LAYOUTS_BETWEEN_LOOKS !== 0) continue;
      if (dropsBeaten) runs = unbeaten(evaluation, runs);
      if (areAlike(evaluation, runs)) return;
    }
  });
  if (looksAhead) untilStopped(() => lookAhead(known, evaluation, runs, limitOf(request, limit, start, 1)));

  return { ...choose(known, habitsOf(known, request), evaluation, runs.flat().filter(isPlayable)), evaluation };
}

/** The expert's card and its reason, with every legal card solved on every layout, so that any two can be compared. */
export const analyseCards = (request: BotRequest, limit: Limit = {}): Analysis => analyse(request, limit, true);

/** The expert's card and its reason. A card that was soon beaten has been solved on fewer layouts than the rest. */
export const expertChoice = (request: BotRequest, limit: Limit = {}): Analysis => analyse(request, limit, false);

/**
 * The card that does best over sampled layouts, by the scoring in force. With `request.samples` it depends on the
 * request alone. Otherwise it is the best so far when `request.thinkMs` runs out. A limit ends the thinking early.
 */
export const expertCard = (request: BotRequest, limit: Limit = {}): Card => expertChoice(request, limit).card;
