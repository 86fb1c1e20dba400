import { SKILLS } from '@tenace/problems';
import { z } from 'zod';
import { cardSchema, seatSchema } from './notation.ts';

const skill = z.enum(SKILLS);

export const dayQuery = z.object({
  day: z.iso.date('It must be a date, as in 2026-12-25.').describe("Today, by the player's own clock"),
});

export const startProblemBody = dayQuery.extend({
  among: z
    .string()
    .max(100)
    .default('today')
    .describe("today, for the next of today's ten; due, for a miss whose turn has come; a skill; or a theme's id"),
  system: z.string().max(100).nullish().describe("The player's system: a built-in one, or a system_id"),
});

const themeName = z.string().nullable();

export const todaysTenSchema = z.object({
  answers: z
    .array(
      z.object({
        skill,
        theme: themeName.describe('Its name'),
        is_own_error: z.boolean(),
        is_right: z.boolean(),
        game_id: z.string().nullable().describe('Null once its game is no longer kept'),
      }),
    )
    .describe('So far, in order'),
});
export type TodaysTen = z.infer<typeof todaysTenSchema>;

export const problemResultSchema = z.object({
  skill,
  rating: z
    .object({ before: z.int(), after: z.int(), problem: z.int() })
    .nullable()
    .describe('Null for a problem that was met before, and for an error of the player’s own'),
  returns_in: z.int().nullable().describe('How many days after the answer it comes back, if it does'),
});
export type ProblemResult = z.infer<typeof problemResultSchema>;

export const problemLayoutSchema = z.object({
  hands: z.record(seatSchema, z.array(cardSchema).readonly()).describe('The cards still held when the problem was put'),
  text: z.string(),
});

const skillRatingSchema = z.object({
  skill,
  rating: z.int(),
  deviation: z.int().describe('The true rating is probably within twice this'),
  answered: z.int().describe('How many problems it rests on'),
  change: z.int().describe('On the day asked about'),
  days: z.array(z.object({ day: z.string(), rating: z.int() })).describe('At the end of each day that changed it'),
});
export type SkillRating = z.infer<typeof skillRatingSchema>;

const themeRecordSchema = z.object({
  theme: z.string(),
  name: z.string(),
  problems: z.int().describe('How many there are'),
  tried: z.int().describe('Of the latest twenty answers at most'),
  missed: z.int(),
});
export type ThemeRecord = z.infer<typeof themeRecordSchema>;

export const trainingQuery = startProblemBody.omit({ among: true });

export const trainingSchema = z.object({
  ratings: z.array(skillRatingSchema),
  due: z.int().describe("Missed problems and errors of the player's own whose turn has come"),
  themes: z.array(themeRecordSchema).describe('Those most worth practising first'),
});
export type Training = z.infer<typeof trainingSchema>;

export const lostImpsSchema = z.object({
  skills: z.array(
    z.object({
      skill,
      boards: z.int().describe('The reviewed boards on which the player had a turn of this kind'),
      errors: z.int(),
      imps: z.number().describe('What those errors lost, in all'),
    }),
  ),
  reviewed: z.int().describe("Of the player's latest boards, those that the figures rest on"),
  unreviewed: z.array(z.object({ game_id: z.string(), board: z.int() })).describe('The others, latest first'),
});
export type LostImps = z.infer<typeof lostImpsSchema>;
