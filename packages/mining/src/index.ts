export { minePlay } from './cards/mine-play.ts';
export type { Count, Mined } from './mined.ts';
export { filesOf, problemsOf } from './ship.ts';
