export * from './deal.ts';
export * from './faults.ts';
export * from './moves.ts';
export * from './words.ts';
