export * from './bidding-match.ts';
export * from './check-pack.ts';
export * from './judge-hand.ts';
export * from './match.ts';
export * from './match-summary.ts';
export * from './open-pack.ts';
export * from './practice.ts';
export * from './schemas.ts';
export type { Sampling } from './survey-system.ts';
