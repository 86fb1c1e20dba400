export { baselineCard } from './baseline/card.ts';
export { BaselineBotStrategy } from './baseline-strategy.ts';
export { systemsOf } from './systems.ts';
