import { type BiddingSystem, loadSystem } from '@tenace/bidding';
import { builtInSystem, DEFAULT_SYSTEM, SYSTEM_NAMES } from '@tenace/domain';
import { BLANK_LESSON, COURSE_TITLES, type CourseName, type Lesson, type LessonSystem } from '@tenace/lessons';
import { agreeOn, editionOf, fittedBoard } from './fitting.ts';
import { WRITTEN } from './lessons/index.ts';
import { type Edition, inEdition } from './written.ts';

function builtInBeneath({ base }: BiddingSystem): LessonSystem {
  const source = builtInSystem(base ?? '') ?? DEFAULT_SYSTEM;
  return { name: SYSTEM_NAMES[source], source };
}

function fitted(name: CourseName, ours: LessonSystem, system: BiddingSystem, edition: Edition): Lesson | null {
  const { states, pages, boards: written } = inEdition(WRITTEN[name], edition);
  if (!agreeOn(states, system, loadSystem(edition))) return null;
  const theirs = builtInBeneath(system);
  const boards = written.map((board) => fittedBoard(board, { NS: system, EW: loadSystem(theirs.source) }));
  if (!boards.every((board) => board !== null)) return null;
  const { title } = COURSE_TITLES[name];
  return { ...BLANK_LESSON, title, pages, systems: { NS: ours, EW: theirs }, boards };
}

/**
 * A lesson of the course in the pupil's system, which `system` is as loaded. Where its words would be untrue of that
 * system, it is in the built-in one beneath, and its first page says so.
 */
export function courseLesson(name: CourseName, ours: LessonSystem, system: BiddingSystem): Lesson {
  const edition = editionOf(system);
  const own = fitted(name, ours, system, edition) ?? fitted(name, ours, system, edition === 'acol' ? 'sayc' : 'acol');
  if (own) return own;
  const builtIn = builtInBeneath(system);
  const lesson = fitted(name, builtIn, loadSystem(builtIn.source), edition);
  if (!lesson) throw new Error(`${builtIn.name} does not bid the course's lesson "${name}" as it is written.`);
  const [first, ...rest] = lesson.pages;
  const notice = `Your system differs from what this lesson teaches, so here your side plays ${builtIn.name}.`;
  return { ...lesson, pages: [`${notice}\n\n${first}`, ...rest] };
}
