import { type BotRequest, type Card, DEFAULT_THINK_MS, seededRandom } from '@tenace/domain';
import { checkLimit, type Limit, SearchStopped } from '@tenace/solver';
import { habitsOf } from '../carding/habits.ts';
import { type Knowledge, knowledgeOf } from '../knowledge.ts';
import { sampleLayouts } from '../sampler/sampler.ts';
import { bestOf, type Choice, choose } from './choice.ts';
import { Evaluation } from './evaluation.ts';
import { type Run, runsOf, TrialSolver } from './trials.ts';
import { worthOf } from './worth.ts';

export interface Analysis extends Choice {
  readonly evaluation: Evaluation;
}

/** More layouts than this hardly ever change the card. */
const MOST_LAYOUTS = 600;
const LAYOUTS_BETWEEN_LOOKS = 4;
/** A card is beaten when it is behind by so many standard errors, plus so many tricks over all the layouts. */
const BEATEN = { errors: 2.5, tricks: 4 } as const;

function unbeaten(evaluation: Evaluation, runs: readonly Run[]): Run[] {
  const best = bestOf(
    evaluation,
    runs.map(([top]) => top),
  );
  return runs.filter(([top]) => {
    const { mean, error, layouts } = evaluation.difference(best, top);
    return mean <= BEATEN.errors * error + BEATEN.tricks / layouts;
  });
}

function limitOf({ samples, thinkMs = DEFAULT_THINK_MS }: BotRequest, limit: Limit): Limit {
  if (samples !== undefined) return limit;
  return { ...limit, deadline: Math.min(limit.deadline ?? Infinity, Date.now() + thinkMs) };
}

/** Adds trials until the choice is clear or the limit is reached, and gives the runs that are still in contention. */
function race(request: BotRequest, known: Knowledge, evaluation: Evaluation, limit: Limit, solveAll: boolean): Run[] {
  const all = runsOf(known);
  const layouts = sampleLayouts(request, seededRandom(request.seed));
  const solver = new TrialSolver(known, limit);
  let runs = all;
  try {
    for (let count = 1; count <= (request.samples ?? MOST_LAYOUTS) && (solveAll || runs.length > 1); count++) {
      checkLimit(limit);
      evaluation.trials.push(solver.solve(layouts.next().value, runs));
      if (!solveAll && count % LAYOUTS_BETWEEN_LOOKS === 0) runs = unbeaten(evaluation, runs);
    }
  } catch (error) {
    if (!(error instanceof SearchStopped)) throw error;
  }
  return runs;
}

function analyse(request: BotRequest, outerLimit: Limit, solveAll: boolean): Analysis {
  const limit = limitOf(request, outerLimit);
  const known = knowledgeOf(request);
  const evaluation = new Evaluation(known.contract, worthOf(request, known.contract));
  const runs = race(request, known, evaluation, limit, solveAll);
  return { ...choose(known, habitsOf(known, request), evaluation, runs.flat()), evaluation };
}

/** The expert's card and its reason, with every legal card solved on every layout, so that any two can be compared. */
export const analyseCards = (request: BotRequest, limit: Limit = {}): Analysis => analyse(request, limit, true);

/**
 * The card that does best over sampled layouts, by the scoring in force. With `request.samples` it depends on the
 * request alone. Otherwise it is the best so far when `request.thinkMs` runs out. A limit ends the thinking early.
 */
export const expertCard = (request: BotRequest, limit: Limit = {}): Card => analyse(request, limit, false).card;
