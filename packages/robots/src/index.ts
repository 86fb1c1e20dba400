export { baselineCard } from './baseline/card.ts';
export { BaselineBotStrategy } from './baseline-strategy.ts';
export { sampleLayouts, type WeightedLayout } from './sampler/sampler.ts';
export { systemsOf } from './systems.ts';
