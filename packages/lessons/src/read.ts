import { allSteps, InputError, type Steps } from '@tenace/domain';
import { LESSON_FORMAT, LESSON_VERSION, type Lesson, MOST_LESSON_BYTES } from './lesson.ts';
import { lessonSchema } from './schema.ts';
import { checkScript } from './script.ts';

export const tooLargeLesson = (): InputError =>
  new InputError(`That lesson is too large: the most is ${MOST_LESSON_BYTES / 2 ** 20} MB.`);

export const newerLesson = (): InputError =>
  new InputError('That lesson was written by a newer Tenace. Update this one to open it.');

/** The same lesson always gives the same text, once it has been through `shapedLesson`. */
export const lessonText = (lesson: Lesson): string => JSON.stringify(lesson);

function placeOf([first, index, ...rest]: readonly PropertyKey[]): string {
  if (first === 'boards' && typeof index === 'number')
    return `Board ${index + 1}${rest.length > 0 ? `, "${rest.join('.')}"` : ''}`;
  return first === undefined ? 'The lesson' : `"${[first, index ?? [], rest].flat().join('.').slice(0, 80)}"`;
}

/** A value that has a lesson's shape, with what it leaves out filled in. It may be an unfinished draft. */
export function shapedLesson(value: unknown): Lesson {
  const { format, version } = Object(value);
  if (format !== LESSON_FORMAT) throw new InputError('That is not a Tenace lesson.');
  if (version > LESSON_VERSION) throw newerLesson();
  const { data, error } = lessonSchema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!data)
    throw new InputError(`${placeOf(issue?.path ?? [])}: ${issue?.message.slice(0, 200).replace(/\.?$/, '.')}`);
  if (new TextEncoder().encode(lessonText(data)).length > MOST_LESSON_BYTES) throw tooLargeLesson();
  return data;
}

/** A lesson that can be taken. Throws an InputError that names the first fault, and its board. */
export function* checkingLesson(value: unknown): Steps<Lesson> {
  const lesson = shapedLesson(value);
  if (lesson.title === '') throw new InputError('The lesson needs a title.');
  if (lesson.boards.length === 0) throw new InputError('The lesson needs a board.');
  for (const [index, board] of lesson.boards.entries()) {
    yield;
    try {
      checkScript(board);
    } catch (error) {
      throw error instanceof InputError ? new InputError(`Board ${index + 1}: ${error.message}`) : error;
    }
  }
  return lesson;
}

export const checkedLesson = (value: unknown): Lesson => allSteps(checkingLesson(value));

/** From the text of a lesson's file. */
export function parseLesson(text: string): Lesson {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError(
      text.includes(LESSON_FORMAT) ? 'That lesson is damaged or cut short.' : 'That is not a Tenace lesson.',
    );
  }
  return checkedLesson(value);
}
