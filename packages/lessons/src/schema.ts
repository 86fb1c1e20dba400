import { BUILT_IN_SYSTEMS, CALLS, MOST_BOARDS, PACK, SEATS, SIDES, VULNERABILITIES } from '@tenace/domain';
import { z } from 'zod';
import {
  LESSON_FORMAT,
  LESSON_SCORINGS,
  LESSON_VERSION,
  type Lesson,
  type LessonBoard,
  MOST_PAGES,
  MOST_TEXT_LENGTH,
  MOST_TITLE_LENGTH,
} from './lesson.ts';

/** The longest legal auction, and the play. */
export const MOST_MOVES = 319 + 52;

const text = z.string().max(MOST_TEXT_LENGTH);
const line = z
  .string()
  .trim()
  .max(MOST_TITLE_LENGTH)
  .refine((each) => !/\p{Cc}/u.test(each), 'It must be one line of text.');
const step = z.int().min(0).max(MOST_MOVES).describe("How many of the script's calls and cards come before it");
const moves = z.array(z.enum([...CALLS, ...PACK]));

const question = z.strictObject({
  step,
  prompt: text.default(''),
  accept: moves.max(CALLS.length).default([]).describe("Right answers besides the script's next move"),
  reason: text.default('').describe('Shown after the choice'),
});

export const lessonBoardSchema: z.ZodType<LessonBoard> = z.strictObject({
  deal: z.string().max(100).describe('As in PBN, with all four hands'),
  dealer: z.enum(SEATS),
  vul: z.enum(VULNERABILITIES).default('None'),
  seat: z.enum(SEATS).default('S').describe("The pupil's"),
  auction: z.array(z.enum(CALLS)).max(MOST_MOVES).default([]).describe('With "play", the script'),
  play: z.array(z.enum(PACK)).max(52).default([]),
  start: step.default(0).describe('How many of them have been made when the pupil sits down'),
  before: text.default(''),
  notes: z.array(z.strictObject({ step, text })).max(MOST_MOVES).default([]),
  questions: z.array(question).max(MOST_MOVES).default([]),
  after: text.default('').describe('Shown with the result'),
});

const system = z.strictObject({
  name: line,
  source: z
    .union([z.enum(BUILT_IN_SYSTEMS), z.record(z.string().min(1).max(200), z.string())])
    .describe("A built-in system, or a pack's files"),
});

/** The shape alone, which a draft has too. `checkedLesson` also plays each script through. */
export const lessonSchema: z.ZodType<Lesson> = z.strictObject({
  format: z.literal(LESSON_FORMAT),
  version: z.literal(LESSON_VERSION),
  title: line,
  pages: z.array(text).max(MOST_PAGES).default([]).describe('Read before the first board'),
  scoring: z.enum(LESSON_SCORINGS).default('imps'),
  systems: z.record(z.enum(SIDES), system),
  boards: z.array(lessonBoardSchema).max(MOST_BOARDS),
});

export const lessonJsonSchema = (): object => z.toJSONSchema(lessonSchema, { io: 'input' });
