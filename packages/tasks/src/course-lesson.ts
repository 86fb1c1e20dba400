import type { CourseName, Lesson, LessonSystem } from '@tenace/lessons';
import { systemsOf } from '@tenace/robots';

/** The course is fetched only when it is wanted, so that a first board does not wait for it. */
export async function courseLesson({ name, system }: { name: CourseName; system: LessonSystem }): Promise<Lesson> {
  const course = await import('@tenace/authoring/course');
  return course.courseLesson(name, system, systemsOf({ systems: { NS: system.source, EW: system.source } }).NS);
}
