export { baselineCard } from './baseline/card.ts';
export { BaselineBotStrategy } from './baseline-strategy.ts';
export { type Agreement, type AgreementId, CARDING_AGREEMENTS } from './carding/agreements.ts';
export type { Reason } from './expert/choice.ts';
export type { Estimate, Evaluation, Measure, Trial } from './expert/evaluation.ts';
export { type Analysis, analyseCards, expertCard } from './expert/expert.ts';
export { sampleLayouts, type WeightedLayout } from './sampler/sampler.ts';
export { systemsOf } from './systems.ts';
