export { baselineCard } from './baseline/card.ts';
export { BaselineBotStrategy } from './baseline-strategy.ts';
export { type Agreement, type AgreementId, CARDING_AGREEMENTS } from './carding/agreements.ts';
export { habitsOf, keepsAgreements } from './carding/habits.ts';
export { type Signal, type SignalCard, signalCards, signalsInPlaceOf } from './carding/signals.ts';
export { conventionalLead, isAgreedLead } from './conventional-lead.ts';
export { estimateTricks } from './estimator/estimate.ts';
export type { Reason } from './expert/choice.ts';
export { type Estimate, Evaluation, type Measure, type Trial } from './expert/evaluation.ts';
export { type Analysis, analyseCards, expertCard, expertChoice } from './expert/expert.ts';
export { isDeclarersEnding } from './expert/look-ahead.ts';
export { afterCard, turnIn } from './expert/moves.ts';
export { Study } from './expert/study.ts';
export { type Run, runsOf } from './expert/trials.ts';
export { doubtAbout } from './judgement/doubt.ts';
export { JUDGING_LEVELS, type Judgement, type JudgingLevel, judgeCall } from './judgement/judge-call.ts';
export {
  type CallRequest,
  type Gain,
  MATCHPOINT_IMPS,
  RUBBER_POINTS_PER_IMP,
  Simulation,
} from './judgement/simulation.ts';
export {
  above,
  canRuff,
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
export { Dealer } from './sampler/dealer.ts';
export { Likelihood } from './sampler/likelihood.ts';
export { Sampler, sampleLayouts, type WeightedLayout } from './sampler/sampler.ts';
export { systemsOf } from './systems.ts';
