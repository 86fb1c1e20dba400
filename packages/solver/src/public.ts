// `tenace/solver`. Whatever is exported here is kept for good.
export { type Limit, SearchStopped } from './limit.ts';
export { type Par, type ParContract, parOf } from './par.ts';
export { type CardValues, canTake, type PlayPosition, solveCards, solvePlay, solvePosition } from './positions.ts';
export { solveTable, type TrickTable } from './trick-table.ts';
