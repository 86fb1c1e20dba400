export { mineBoard } from './mine-board.ts';
export type { Count, Mined } from './mined.ts';
export { baselineSolves, recheck } from './recheck.ts';
export { filesOf, withRecords } from './ship.ts';
