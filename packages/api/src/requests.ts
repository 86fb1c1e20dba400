import {
  DEFAULT_BOARD_COUNT,
  DRILLS,
  FORMATS,
  GAME_MODES,
  MOST_BOARDS,
  MOST_GAME_NAME_LENGTH,
  MOST_RECORDS,
  STRATEGY_NAMES,
  STRONGEST_STRATEGY,
} from '@tenace/domain';
import { z } from 'zod';
import { callInput, cardInput, MOST_CALLS, parsedBy, seatInput, seatSchema } from './notation.ts';
import { parseRecord, RECORD_FIELDS } from './records.ts';
import { practiseInput, systemsInput } from './systems.ts';

const version = z.int().min(0).describe('The version of the state that the request answers');

const boardText = z.object({
  deal: z.string().max(1000),
  board: z.int().min(1).max(1_000_000).nullish(),
  dealer: z.string().nullish(),
  vul: z.string().nullish(),
  auction: z.array(z.string()).max(MOST_CALLS).nullish(),
  play: z.array(z.string()).max(52).nullish(),
});

export const boardInput = boardText
  .extend(RECORD_FIELDS)
  .describe('A board record to start from')
  .transform(parsedBy(parseRecord));

const resultText = boardText.extend({
  contract: z.string().nullish(),
  declarer: z.string().nullish(),
  tricks: z.int().min(0).max(13).nullish(),
  score_ns: z.int().min(-7600).max(7600).nullish(),
  names: z.partialRecord(seatSchema, z.string().max(500).nullable()).nullish(),
});

/** Playing them through takes long, so the handler does it. */
const boardsInput = z
  .array(resultText)
  .min(1)
  .max(MOST_RECORDS)
  .describe("The boards to play. The records of one deal that have results are that board's field");

export const newGameBody = z.object({
  mode: z.enum(GAME_MODES).default('practice'),
  seat: seatInput.prefault('S'),
  strategy: z.enum(STRATEGY_NAMES).default(STRONGEST_STRATEGY),
  name: z
    .string()
    .trim()
    .max(MOST_GAME_NAME_LENGTH)
    .regex(/^\P{Cc}*$/u, 'It must be one line of text.')
    .nullish()
    .describe('What History calls the game'),
  seed: z
    .union([z.int(), z.string().max(200)])
    .nullish()
    .describe('Makes the deals repeatable'),
  board: boardInput.nullish(),
  board_count: z.int().min(1).max(MOST_BOARDS).nullish().describe(`At duplicate, ${DEFAULT_BOARD_COUNT} by default`),
  boards: boardsInput.nullish(),
  next_boards: boardsInput.nullish().describe('At practice, the boards that follow "board". The game ends with them'),
  systems: systemsInput.nullish(),
  from_game: z
    .string()
    .min(1)
    .max(100)
    .nullish()
    .describe('A game to play on from, at "board". Its level and systems are used, as they were then'),
  practise: practiseInput.nullish(),
  drill: z.enum(DRILLS).nullish().describe("At practice, the one part of each board to play, against the Expert's"),
});
export type NewGameBody = z.input<typeof newGameBody>;

export const gameQuery = z.object({ game_id: z.string().min(1).max(100) });

export const versionedBody = gameQuery.extend({ version });

export const makeCallBody = versionedBody.extend({ call: callInput });

export const playCardBody = versionedBody.extend({ position: seatInput, card: cardInput });

export const aiPlayBody = gameQuery.extend({ position: seatInput, version: version.optional() });

/** A whole number, which in a query string is text. */
export const wholeNumberInput = z.preprocess(
  (value: string | number) => (typeof value === 'number' ? String(value) : value),
  z
    .string()
    .refine((text) => /^\d{1,9}$/.test(text), 'It must be a whole number.')
    .transform(Number),
);

export const gameListQuery = z.object({
  limit: wholeNumberInput.optional().describe('The most games to list; all by default'),
  skip: wholeNumberInput.optional().describe('How many of the last played to leave out'),
  unfinished: z.enum(['true', 'false']).optional().describe('Only the games that are not over'),
});

export const deleteGameBody = gameQuery.extend(gameListQuery.shape);

export const boardQuery = gameQuery.extend({
  board: wholeNumberInput.optional().describe("The board's number; the current board by default"),
});

export const exportQuery = gameQuery.extend({
  board: wholeNumberInput.optional().describe("The board's number; every finished board by default"),
  format: z.enum(FORMATS).default('pbn'),
});
