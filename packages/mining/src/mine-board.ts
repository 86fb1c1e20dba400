import type { Skill } from '@tenace/problems';
import { mineCalls } from './calls/mine-calls.ts';
import { minePlay } from './cards/mine-play.ts';
import type { Count, Mined } from './mined.ts';

/** The first problem in one of `skills` on the board with this number, if it has any. The play is searched first. */
export function mineBoard(number: number, skills: readonly Skill[], count: Count = () => {}): Mined | null {
  const inPlay = skills.some((skill) => skill !== 'bidding') ? minePlay(number, skills, count) : null;
  return inPlay ?? (skills.includes('bidding') ? mineCalls(number, count) : null);
}
