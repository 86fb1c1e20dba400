import { GAME_MODES, parseBoard, STRATEGY_NAMES, STRONGEST_STRATEGY } from '@tenace/domain';
import { z } from 'zod';
import { callInput, cardInput, MOST_CALLS, parsedBy, seatInput } from './notation.ts';

const version = z.int().min(0).describe('The version of the state that the request answers');

export const boardInput = z
  .object({
    deal: z.string(),
    board: z.int().min(1).max(1_000_000).nullish(),
    dealer: z.string().nullish(),
    vul: z.string().nullish(),
    auction: z.array(z.string()).max(MOST_CALLS).nullish(),
    play: z.array(z.string()).max(52).nullish(),
  })
  .describe('A board record to start from')
  .transform(parsedBy(parseBoard));

export const newGameBody = z.object({
  mode: z.enum(GAME_MODES).default('practice'),
  seat: seatInput.prefault('S'),
  strategy: z.enum(STRATEGY_NAMES).default(STRONGEST_STRATEGY),
  seed: z
    .union([z.int(), z.string().max(200)])
    .nullish()
    .describe('Makes the deals repeatable'),
  board: boardInput.nullish(),
});
export type NewGameBody = z.input<typeof newGameBody>;

export const gameQuery = z.object({ game_id: z.string().min(1).max(100) });

export const versionedBody = gameQuery.extend({ version });

export const makeCallBody = versionedBody.extend({ call: callInput });

export const playCardBody = versionedBody.extend({ position: seatInput, card: cardInput });

export const aiPlayBody = gameQuery.extend({ position: seatInput, version: version.optional() });

/** A whole number in a query string. */
export const wholeNumberInput = z
  .string()
  .refine((text) => /^\d{1,9}$/.test(text), 'It must be a whole number.')
  .transform(Number);

export const boardQuery = gameQuery.extend({
  board: wholeNumberInput.optional().describe("The board's number; the current board by default"),
});
