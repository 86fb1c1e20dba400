import { z } from 'zod';
import { systemsInput } from './systems.ts';

export const dailyQuery = z.object({
  day: z.iso
    .date('It must be a date, as in 2026-12-25.')
    .optional()
    .describe("Today by default, by the server's clock"),
});

export const startDailyBody = z.object({
  system: systemsInput.shape.NS.describe(
    "What the player's side bids: sayc (the default), two-over-one, acol or a system_id",
  ),
});

const dailyLineSchema = z.object({
  table: z.int().describe("Tells one line from another. The caller's is 0"),
  name: z.string(),
  robots: z.boolean(),
  rank: z.int().nullable().describe("Null unless they have finished all of the caller's boards"),
  boards: z.int().describe("How many of the caller's boards they have finished"),
  assisted: z.int().describe('On how many of those they had help'),
  points: z.int().describe('Matchpoints'),
  top: z.int(),
});
export type DailyLine = z.infer<typeof dailyLineSchema>;

export const dailySchema = z.object({
  day: z.string(),
  today: z.string(),
  board_count: z.int(),
  entry: z
    .object({
      game_id: z.string().nullable().describe('Null once the game has been deleted'),
      name: z.string().describe('As the other players see it'),
      boards: z.int().describe('Those finished'),
    })
    .nullable()
    .describe("Null unless the caller has started that day's boards"),
  standings: z.array(dailyLineSchema).describe('Best first, over only the boards that the caller has finished'),
  waiting: z.int().describe("How many of the robots' results on those boards are still to come"),
  days: z.array(z.string()).describe('The last days on which the caller started, latest first'),
});
export type Daily = z.infer<typeof dailySchema>;
