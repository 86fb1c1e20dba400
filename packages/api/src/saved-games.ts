import { z } from 'zod';

export const pageDataSchema = z
  .record(z.string(), z.string())
  .describe('What the page keeps for itself, such as its settings. It is carried in the file, and not stored');

export const saveGamesBody = z.object({ page: pageDataSchema.optional() });

const tallySchema = z.object({
  added: z.int().describe('New here'),
  updated: z.int().describe('The file had gone further, and they now stand as it has them'),
  unchanged: z.int().describe('Here already, as far as the file has them or further'),
  copied: z.int().describe("Changed in both places, so the file's is added beside the one here"),
});
export type OpenedTally = z.infer<typeof tallySchema>;

export const openedGamesSchema = z.object({
  games: tallySchema,
  systems: tallySchema,
  drafts: tallySchema.describe("The player's own lessons"),
  mistakes: z.int().describe('How many calls and cards were added to the practice list'),
  attempts: z.int().describe('How many answers to problems were added'),
  page: pageDataSchema,
});
export type OpenedGames = z.infer<typeof openedGamesSchema>;
