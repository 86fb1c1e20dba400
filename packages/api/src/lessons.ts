import { CALLS, PACK, STRATEGY_NAMES, STRONGEST_STRATEGY } from '@tenace/domain';
import { COURSE_NAMES } from '@tenace/lessons';
import { z } from 'zod';
import { seatSchema } from './notation.ts';

const move = z.enum([...CALLS, ...PACK]);
const step = z.int().describe('How many calls and cards come before it');

const lessonId = z.string().min(1).max(100);

/** Playing its scripts through takes long, so the handler reads it. */
const lessonInput = z.unknown().describe('A lesson, as tenace/schemas/lesson.json describes it');

const choiceSchema = z.object({
  chosen: move,
  verdict: z
    .enum(['right', 'wrong', 'left'])
    .describe('Where nothing was asked, "left" says that the script has been left with more of it to come'),
  answer: move.describe("The script's own move"),
  reason: z.string(),
  undos: z.int().describe('How many undos lead back to it, if the rest of the script is otherwise missed; or else 0'),
});

const lessonItemSchema = z.object({
  step,
  kind: z.enum(['note', 'question', 'turn']),
  text: z.string(),
  choice: choiceSchema.nullable().describe('Null for a note, and until the pupil has chosen'),
});
export type LessonItem = z.infer<typeof lessonItemSchema>;

export const lessonStateSchema = z.object({
  start: step,
  items: z.array(lessonItemSchema).describe('What the lesson has said and asked on this board so far, in order'),
  is_question_open: z.boolean().describe('No hint is given before the first answer'),
  has_more: z.boolean().describe('Text or a question is still to come in this auction or play'),
  after: z.string().nullable().describe('Null until the board is over'),
});
export type LessonState = z.infer<typeof lessonStateSchema>;

export const shareLessonBody = z.object({ lesson: lessonInput });

export const sharedLessonSchema = z.object({ lesson_id: z.string().describe('The page /lesson/ID opens it') });

export const lessonOutlineSchema = sharedLessonSchema.extend({
  title: z.string(),
  pages: z.array(z.string()).readonly(),
  board_count: z.int(),
  game_id: z.string().nullable().describe("The player's latest game of it"),
  game_over: z.boolean(),
});
export type LessonOutline = z.infer<typeof lessonOutlineSchema>;

export const lessonOutlineBody = z.object({
  lesson_id: lessonId.nullish().describe('A lesson that has been shared on this server'),
  lesson: lessonInput.optional(),
  course: z.enum(COURSE_NAMES).nullish().describe('A lesson of the built-in course'),
  system: z
    .string()
    .max(100)
    .nullish()
    .describe("With a course's lesson, the player's system: a built-in one, or a system_id"),
});
export type LessonName = z.input<typeof lessonOutlineBody>;

const editorPage = z
  .string()
  .max(200)
  .regex(/^\/teach\/[\w/-]+$/);

export const startLessonBody = lessonOutlineBody.extend({
  strategy: z.enum(STRATEGY_NAMES).default(STRONGEST_STRATEGY).describe('Of the robots, once off the script'),
  editor: editorPage.optional().describe('Makes it a trial, which is not listed and lasts until the next'),
});

export const lessonAnswerSchema = z.object({
  prompt: z.string(),
  chosen: move.nullable().describe('The first answer; null if the question was not reached'),
  is_right: z.boolean(),
  answer: move,
  reason: z.string(),
});
export type LessonAnswer = z.infer<typeof lessonAnswerSchema>;

export const lessonResultSchema = z.object({
  board: z.int(),
  seat: seatSchema,
  contract: z.string(),
  declarer: seatSchema.nullable(),
  tricks: z.int().nullable(),
  score_ns: z.int(),
  assisted: z.boolean(),
  answers: z.array(lessonAnswerSchema),
});
export type LessonResult = z.infer<typeof lessonResultSchema>;

export const lessonSummarySchema = lessonOutlineSchema.extend({
  game_id: z.string(),
  boards: z.array(lessonResultSchema).describe('The finished boards, each as first finished'),
});
export type LessonSummary = z.infer<typeof lessonSummarySchema>;
