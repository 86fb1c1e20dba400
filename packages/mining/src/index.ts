export { mineBoard } from './mine-board.ts';
export type { Count, Mined } from './mined.ts';
export { filesOf, problemsOf } from './ship.ts';
export { baselineSolves, recheck } from './recheck.ts';
