import type { Lesson } from '@tenace/lessons';
import { withoutLooseWords } from '@tenace/lessons/editing';
import { titleWords } from './editing.ts';

/** The lesson as pupils are to have it. */
export const finished = (lesson: Lesson): Lesson => ({
  ...lesson,
  title: titleWords(lesson.title),
  pages: lesson.pages.filter((page) => page.trim() !== ''),
  boards: lesson.boards.map(withoutLooseWords),
});
