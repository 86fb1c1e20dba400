import { TODAYS_PROBLEMS } from '@tenace/problems';
import type { Attempt } from '../ports/store.ts';
import type { Context } from '../services.ts';

const DAY_MS = 24 * 3600_000;

/** A date as a count of days, for arithmetic. */
export const dayNumber = (day: string): number => Date.parse(day) / DAY_MS;

/** The caller's attempts, or one day's, oldest first. Ratings and due dates are derived from these alone. */
export async function attemptsOf({ caller, store }: Context, day?: string): Promise<Attempt[]> {
  const player = await caller.player();
  const attempts = player ? await store.attempts.of(player, day) : [];
  return attempts.sort((a, b) => (a.at < b.at ? -1 : Number(a.at !== b.at)));
}

export const amongTen = (attempts: readonly Attempt[], day: string): Attempt[] =>
  attempts.filter((each) => each.day === day && each.place !== null).slice(0, TODAYS_PROBLEMS);
