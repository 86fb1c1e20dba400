// Which problem comes next. It follows from the attempts and the date, so a reload or a second tab gets the same one.
import { Refused } from '@tenace/api';
import { InputError, mixSeed } from '@tenace/domain';
import { type ProblemEntry, SKILLS, type Skill, TODAYS_PROBLEMS } from '@tenace/problems';
import type { Context } from '../services.ts';
import { withPauses } from '../shared/pauses.ts';
import { type Fit, fitting } from './fitting.ts';
import { amongTen, dayNumber } from './log.ts';
import type { OwnError } from './own-errors.ts';
import { rating, ratingOn } from './ratings.ts';
import type { Standing } from './standing.ts';
import { themeName } from './themes.ts';

export type Choice = Fit | { readonly id: string; readonly error: OwnError };

/** A problem is taken to be up to this much further from the player's rating, by chance, so that players get different ones. */
const SCATTER = 100;

/** The order of the new problems among a day's ten. */
const ROTATION: readonly Skill[] = ['declarer', 'bidding', 'defence', 'lead'];

const noMore = (sentence: string): Refused => new Refused('no-more-problems', sentence);

async function firstFitting(
  context: Context,
  { system }: Standing,
  entries: readonly ProblemEntry[],
): Promise<Fit | undefined> {
  for await (const fit of fitting(context, system, entries)) return fit;
  return undefined;
}

/** New ones first, nearest to the player's level; then those met longest ago; and none twice in a day. */
async function byLevel(standing: Standing, entries: readonly ProblemEntry[], seed: number): Promise<ProblemEntry[]> {
  const { attempts, schedules, day } = standing;
  const levels = new Map<Skill, number>();
  for (const skill of new Set(entries.map((entry) => entry.skill)))
    levels.set(skill, ratingOn(day, (await withPauses(rating(skill, attempts))).at(-1)).rating);
  const metToday = new Set(attempts.filter((attempt) => attempt.day === day).map(({ item }) => item));
  return entries
    .filter(({ id }) => !metToday.has(id))
    .map((entry) => ({
      entry,
      met: schedules.get(entry.id)?.last ?? Number.MIN_SAFE_INTEGER,
      distance: Math.abs(entry.rating - (levels.get(entry.skill) as number)) + (mixSeed(seed, entry.id) % SCATTER),
    }))
    .sort((a, b) => a.met - b.met || a.distance - b.distance)
    .map(({ entry }) => entry);
}

/** Missed problems and the player's own errors take turns, so that neither crowds the other out. */
async function nextDue(context: Context, standing: Standing): Promise<Choice | undefined> {
  const { attempts, day, dueProblems, dueErrors } = standing;
  const [id, error] = dueErrors[0] ?? [];
  const own = id && error ? { id, error } : undefined;
  const metBefore = new Set(attempts.filter((each) => each.day < day).map(({ item }) => item));
  const last = attempts.findLast((each) => each.day === day && (each.rating === null || metBefore.has(each.item)));
  if (own && last && last.rating !== null) return own;
  return (await firstFitting(context, standing, dueProblems)) ?? own;
}

/** Every second one is a miss, if any is due. The others go round the skills, beginning with a new one each day. */
async function nextOfTen(context: Context, standing: Standing, seed: number): Promise<Choice> {
  const { attempts, day, problems } = standing;
  const done = amongTen(attempts, day);
  if (done.length === TODAYS_PROBLEMS) throw noMore("You have finished today's ten.");
  const due = done.length % 2 === 1 && (await nextDue(context, standing));
  if (due) return due;
  const count = (skill: Skill): number => done.filter((each) => each.skill === skill).length;
  const start = Math.abs(dayNumber(day)) % ROTATION.length;
  const skills = [...ROTATION.slice(start), ...ROTATION.slice(0, start)].sort((a, b) => count(a) - count(b));
  for (const skill of skills) {
    const entries = problems.filter((entry) => entry.skill === skill);
    const fit = await firstFitting(context, standing, await byLevel(standing, entries, seed));
    if (fit) return fit;
  }
  throw noMore('You have answered every problem today.');
}

export async function nextProblem(
  context: Context,
  standing: Standing,
  among: string,
  player: string,
): Promise<Choice> {
  const seed = mixSeed(player, standing.day);
  if (among === 'today') return nextOfTen(context, standing, seed);
  if (among === 'due') {
    const due = await nextDue(context, standing);
    if (due) return due;
    throw noMore('Nothing more is due today.');
  }
  const entries = standing.problems.filter(({ skill, theme }) => among === skill || among === theme);
  if (!SKILLS.includes(among as Skill) && !themeName(among))
    throw new InputError(`"among" must be today, due, ${SKILLS.join(', ')}, or a theme's id.`);
  const fit = await firstFitting(context, standing, await byLevel(standing, entries, seed));
  if (fit) return fit;
  throw noMore(
    entries.some(({ skill }) => skill === 'bidding')
      ? `There are no more of these today that hold in ${standing.system.name}.`
      : 'You have answered all of these today.',
  );
}
