/** The built-in course, in order. Its boards are in `@tenace/authoring/course`, which no page imports. */
export const COURSE_NAMES = [
  'tricks',
  'opening',
  'trumps',
  'responding',
  'establishing',
  'notrump',
  'leads',
  'stayman',
  'finesses',
  'transfers',
  'hold-ups',
  'defence',
] as const;

export type CourseName = (typeof COURSE_NAMES)[number];

/** In a game, in place of a hash. The page /lesson/ID opens it. */
export const courseId = (name: CourseName): string => `course-${name}`;
