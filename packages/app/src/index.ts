export * from './application.ts';
export { playStateOf } from './games/play-state.ts';
export { progressOf } from './games/stored-games.ts';
export * from './local-client.ts';
export type { Caller } from './ports/caller.ts';
export type { JobLeases } from './ports/job-leases.ts';
export type { BackgroundAnalysis } from './results/background-analysis.ts';
export type { AppOperation } from './services.ts';
export { KeyedLimiter } from './shared/keyed-limiter.ts';
