import type { Steps } from '@tenace/domain';
import type { Skill } from '@tenace/problems';
import type { Attempt } from '../ports/store.ts';
import { afterRest, afterResults, type Rating, UNRATED } from './glicko.ts';
import { dayNumber } from './log.ts';

/** A problem's rating comes from robots, so it is a rough guide to what a person finds hard. */
const PROBLEM_DEVIATION = 150;

export interface RatedAttempt {
  readonly attempt: Attempt;
  readonly before: Rating;
  readonly after: Rating;
}

/** Each answer is a rating period, and so is each day without one. */
export function ratingOn(day: string, last: RatedAttempt | undefined): Rating {
  return last ? afterRest(last.after, dayNumber(day) - dayNumber(last.attempt.day) - 1) : UNRATED;
}

/** How a skill's rating has moved. A problem counts only when it is first met, since after that the answer is known. */
export function* rating(skill: Skill, attempts: readonly Attempt[]): Steps<RatedAttempt[]> {
  const [rated, met] = [[] as RatedAttempt[], new Set<string>()];
  for (const attempt of attempts) {
    if (attempt.skill !== skill || attempt.rating === null || met.has(attempt.item)) continue;
    met.add(attempt.item);
    const before = ratingOn(attempt.day, rated.at(-1));
    const result = { rating: attempt.rating, deviation: PROBLEM_DEVIATION, isWon: attempt.is_right };
    rated.push({ attempt, before, after: afterResults(before, [result]) });
    yield;
  }
  return rated;
}
