export * from './bidding-match.ts';
export * from './match.ts';
export * from './match-summary.ts';
