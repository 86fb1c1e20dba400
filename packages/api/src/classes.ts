import { CALLS, MOST_BOARDS, PACK } from '@tenace/domain';
import { LESSON_SCORINGS, MOST_TEXT_LENGTH, MOST_TITLE_LENGTH } from '@tenace/lessons';
import { z } from 'zod';
import { lessonOutlineSchema, shareLessonBody, startLessonBody } from './lessons.ts';
import { callSchema, cardSchema, MOST_CALLS, seatSchema, vulSchema } from './notation.ts';
import { nameSchema } from './players.ts';

export const MOST_PUPILS = 100;

const MOST_MOVES = MOST_CALLS + PACK.length;

const move = z.enum([...CALLS, ...PACK]);
const step = z.int().min(0).max(MOST_MOVES).describe('How many calls and cards come before it');
const boardNumber = z.int().min(1).max(MOST_BOARDS);
const text = z.string().max(MOST_TEXT_LENGTH);
const place = z.int().min(1).max(1e9).describe("The pupil's number in the class");

export const pupilNameSchema = nameSchema.refine(
  (name) => /[\p{L}\p{N}]/u.test(name),
  'A name needs a letter or a digit.',
);

export const setClassBody = shareLessonBody.extend({
  name: nameSchema.default('').describe('By which the teacher tells it from other classes'),
  strategy: startLessonBody.shape.strategy,
});

const classHeadSchema = z.object({
  class_id: z.string().describe('Pupils open the page /class/ID'),
  name: z.string(),
  title: z.string().describe("The lesson's"),
  created_at: z.string(),
  pupils: z.int(),
});
export type ClassHead = z.infer<typeof classHeadSchema>;

export const classListSchema = z.object({ classes: z.array(classHeadSchema).describe('Newest first') });

export const classQuery = z.object({ class_id: z.string().min(1).max(100) });

export const classOutlineSchema = lessonOutlineSchema.omit({ lesson_id: true }).extend({
  name: z.string().describe("The class's"),
  pupil: z.string().nullable().describe('The name under which the player has joined'),
});

export const joinClassBody = classQuery.extend({ name: pupilNameSchema });

export const teacherBody = classQuery.extend({
  key: z.string().max(100).nullish().describe("From the teacher's link. Whoever set the class needs none."),
});
export type Teacher = z.input<typeof teacherBody>;

export const pupilBody = teacherBody.extend({ pupil: place });

export const pupilBoardBody = pupilBody.extend({ board: boardNumber });

const outcomeSchema = z.object({
  contract: z.string().max(10).nullable().describe('Null during the auction'),
  declarer: seatSchema.nullable(),
  tricks: z.int().min(0).max(13).nullable(),
  score_ns: z.int().nullable().describe('Null while the board is in play'),
  assisted: z.boolean(),
});
export type PupilOutcome = z.infer<typeof outcomeSchema>;

const errorSchema = z.object({
  step,
  trick: z.int().min(1).max(13).nullable().describe('Null in the auction'),
  move,
  better: move.nullable(),
});
export type PupilError = z.infer<typeof errorSchema>;

const attemptSchema = outcomeSchema.extend({
  board: boardNumber,
  answers: z
    .array(z.object({ chosen: move.nullable(), is_right: z.boolean() }))
    .max(MOST_MOVES)
    .describe("The first answer to each of the board's questions; null if it was not reached"),
  errors: z.array(errorSchema).nullable().describe('Null until the coach has been through the board'),
});
/** A pupil's first attempt at a board. */
export type PupilAttempt = z.infer<typeof attemptSchema>;

const setBoardSchema = z.object({
  board: boardNumber,
  seat: seatSchema.describe("The pupil's"),
  questions: z.array(z.object({ step, prompt: text, answer: move })).max(MOST_MOVES),
});
export type ClassBoard = z.infer<typeof setBoardSchema>;

export const pupilBoardSchema = attemptSchema.extend({
  ...setBoardSchema.shape,
  deal: z.string().max(100),
  dealer: seatSchema,
  vul: vulSchema,
  auction: z.array(callSchema).max(MOST_CALLS),
  play: z.array(cardSchema).max(PACK.length),
  errors: z
    .array(errorSchema.extend({ reason: text }))
    .max(MOST_MOVES)
    .nullable(),
});
export type PupilBoard = z.infer<typeof pupilBoardSchema>;

export const namedBoardSchema = pupilBoardSchema.extend({ name: z.string().describe("The pupil's") });

const gridSchema = z.object({
  title: z.string(),
  scoring: z.enum(LESSON_SCORINGS),
  boards: z.array(setBoardSchema),
  pupils: z.array(z.object({ pupil: place, name: z.string(), attempts: z.array(attemptSchema) })),
});
export type Grid = z.infer<typeof gridSchema>;

export const classGridSchema = gridSchema.extend({
  class_id: z.string(),
  name: z.string(),
  key: z.string().describe("The teacher's link is /class/ID/grid#KEY"),
});
export type ClassGrid = z.infer<typeof classGridSchema>;

export const classTravellerSchema = z.object({
  seat: seatSchema,
  scoring: z.enum(LESSON_SCORINGS),
  lines: z.array(outcomeSchema.extend({ name: z.string(), is_own: z.boolean() })),
});

export const lessonReportSchema = z.object({
  lesson_id: z.string().max(100),
  game_id: z.string().max(100),
  title: z.string().max(MOST_TITLE_LENGTH),
  scoring: z.enum(LESSON_SCORINGS),
  boards: z.array(pupilBoardSchema).max(MOST_BOARDS).describe('The finished boards, each as first finished'),
});
export type LessonReport = z.infer<typeof lessonReportSchema>;
