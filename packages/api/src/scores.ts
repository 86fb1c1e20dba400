import { ENTRY_KINDS, SIDES } from '@tenace/domain';
import { z } from 'zod';
import { callSchema, cardSchema, seatSchema, vulSchema } from './notation.ts';

const bySide = z.record(z.enum(SIDES), z.int());

const entries = z
  .array(z.object({ board: z.int(), side: z.enum(SIDES), kind: z.enum(ENTRY_KINDS), points: z.int() }))
  .readonly();

export const sheetSchema = z.object({
  above: entries,
  below: z.array(entries).readonly().describe('One list for each game; the last is the game in progress'),
  part_score: bySide,
  games: bySide,
  deals: z.int().describe('Those played; a passed-out deal does not count'),
  total: bySide,
  unfinished_bonus: bySide.describe('What each side adds if the rubber stops here'),
});
export type Sheet = z.infer<typeof sheetSchema>;

export const standingSchema = z.object({
  points: z.number().describe("IMPs or matchpoints, for the person's side"),
  top: z.int().describe('The most matchpoints that could be won; 0 at IMPs'),
  waiting: z.int().describe('How many results from other tables are still to come'),
});
export type Standing = z.infer<typeof standingSchema>;

export const runningScoreSchema = standingSchema.extend({
  boards: z.int().describe('Those finished'),
  last_board: z.int().nullable().describe('The number of the last one finished'),
  assisted: z.int().optional().describe('In a drill, on how many of them the person had help'),
});
export type RunningScore = z.infer<typeof runningScoreSchema>;

const travellerLineSchema = z.object({
  table: z.int().describe("The person's is 0"),
  names: z.partialRecord(seatSchema, z.string()),
  auction: z.array(callSchema).readonly(),
  contract: z.string().nullable(),
  declarer: seatSchema.nullable(),
  play: z.array(cardSchema).readonly(),
  tricks: z.int().nullable(),
  score_ns: z.int(),
  assisted: z.boolean().optional().describe("For a player of a day's boards or a drill: they had help"),
  points: z.number().describe("IMPs or matchpoints, for the pair that held the cards of the person's side"),
});
export type TravellerLine = z.infer<typeof travellerLineSchema>;

export const travellerSchema = z.object({
  board: z.int(),
  dealer: seatSchema,
  vul: vulSchema,
  deal: z.string(),
  tables: z.array(travellerLineSchema).describe("The person's first"),
  standing: standingSchema,
  running_score: runningScoreSchema,
});
export type Traveller = z.infer<typeof travellerSchema>;
