/** No shared lesson's id has a colon. */
const IN_CLASS = 'class:';

/** What a pupil's game has in place of the lesson's id. */
export const classLessonId = (classId: string): string => IN_CLASS + classId;

export const isClassLesson = (lessonId: string): boolean => lessonId.startsWith(IN_CLASS);

/** The same for two names that a teacher could not tell apart. */
export const nameKey = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]+/gu, '');
