export { baselineCard } from './baseline/card.ts';
export { BaselineBotStrategy } from './baseline-strategy.ts';
export { type Agreement, type AgreementId, CARDING_AGREEMENTS } from './carding/agreements.ts';
export { afterCard, turnIn } from './expert/alpha-mu.ts';
export type { Reason } from './expert/choice.ts';
export { type Estimate, Evaluation, type Measure, type Trial } from './expert/evaluation.ts';
export { type Analysis, analyseCards, expertCard, expertChoice } from './expert/expert.ts';
export { isDeclarersEnding, lookAhead } from './expert/look-ahead.ts';
export { type Run, runsOf, TrialSolver } from './expert/trials.ts';
export { worthOf } from './expert/worth.ts';
export {
  above,
  equalsOf,
  isMaster,
  isOpeningLead,
  type Knowledge,
  knowledgeOf,
  mayHold,
  outstanding,
} from './knowledge.ts';
export { mctsCard } from './mcts/mcts.ts';
export { playOtherTable } from './other-table.ts';
export { playOut, type TableTerms } from './play-out.ts';
export { sampleLayouts, type WeightedLayout } from './sampler/sampler.ts';
export { systemsOf } from './systems.ts';
