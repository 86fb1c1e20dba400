import type { SkillRating } from '@tenace/api';
import { SKILLS, type Skill } from '@tenace/problems';
import type { Handler } from '../services.ts';
import { pauses, withPauses } from '../shared/pauses.ts';
import { fitting, mayHold } from './fitting.ts';
import { type RatedAttempt, rating, ratingOn } from './ratings.ts';
import { standingOf } from './standing.ts';
import { themeRecords } from './themes.ts';

function skillRating(skill: Skill, rated: readonly RatedAttempt[], today: string): SkillRating {
  const now = ratingOn(today, rated.at(-1));
  const byDay = new Map(rated.map(({ attempt, after }) => [attempt.day, Math.round(after.rating)]));
  const changes = rated
    .filter(({ attempt }) => attempt.day === today)
    .map(({ before, after }) => Math.round(after.rating) - Math.round(before.rating));
  return {
    skill,
    rating: Math.round(now.rating),
    deviation: Math.round(now.deviation),
    answered: rated.length,
    change: changes.reduce((sum, each) => sum + each, 0),
    days: [...byDay.keys()].sort().map((day) => ({ day, rating: byDay.get(day) as number })),
  };
}

export const training: Handler<'training'> = async (context, { day, system: systemId }) => {
  const { attempts, problems, system, dueProblems, dueErrors } = await standingOf(context, day, systemId);
  const [ratings, pause] = [[] as SkillRating[], pauses()];
  for (const skill of SKILLS) ratings.push(skillRating(skill, await withPauses(rating(skill, attempts), pause), day));
  let due = dueErrors.length;
  for await (const _fit of fitting(context, system, dueProblems)) due++;
  const offered = problems.filter((entry) => mayHold(entry, system));
  return { ratings, due, themes: themeRecords(offered, attempts) };
};
