import { DRILLS, FALLBACKS, GAME_MODES, PHASES, PLAYER_ROLES, STRATEGY_NAMES } from '@tenace/domain';
import { z } from 'zod';
import { lessonStateSchema } from './lessons.ts';
import { callSchema, cardSchema, seatSchema, vulSchema } from './notation.ts';
import { runningScoreSchema, sheetSchema } from './scores.ts';

export const resultSchema = z.object({
  tricks: z.int().nullable().describe("Declarer's total; null when passed out"),
  score_ns: z.int(),
});

export const stateSchema = z.object({
  game_id: z.string(),
  version: z.int().describe('Starts at 0 and rises with every action'),
  mode: z.enum(GAME_MODES),
  strategy: z.enum(STRATEGY_NAMES),
  systems: z.object({ NS: z.string(), EW: z.string() }).describe("The name of each side's bidding system"),
  practising: z.string().nullable().describe('The id of the rule or convention that the deals bring up'),
  lesson: z
    .object({
      id: z.string(),
      title: z.string(),
      editor: z.string().optional().describe("In a teacher's trial, the page to go back to"),
      problem: z
        .object({ among: z.string(), place: z.int().nullable().describe("Among today's ten, from 1") })
        .optional()
        .describe('In a problem, how it was chosen'),
    })
    .optional()
    .describe('In a lesson, which one'),
  script: lessonStateSchema.optional().describe('In a lesson, as much of it as is due'),
  day: z.string().optional().describe("In a game of a day's boards, that day"),
  drill: z.enum(DRILLS).optional().describe('In a drill, the part of each board that the person plays'),
  phase: z.enum(PHASES),
  board: z.int(),
  dealer: seatSchema,
  vul: vulSchema,
  auction: z.array(callSchema),
  contract: z.string().nullable().describe('4S, 3NTX or Pass; null during the auction'),
  played: z.array(cardSchema),
  hands: z.partialRecord(seatSchema, z.array(cardSchema)).describe('The remaining cards of each visible seat'),
  deal: z.string().nullable().describe('All four hands as dealt; null until the board is over'),
  legal_calls: z.array(callSchema),
  legal_cards: z.array(cardSchema),
  result: resultSchema.nullable(),
  assisted: z.boolean().describe('The person has had help on this board: an undo, a hint or a robot playing for them'),
  game_over: z.boolean().describe('The last board is finished'),
  board_count: z.int().nullable().describe('Null when the game has no fixed length'),
  sheet: sheetSchema.nullable().describe('Null unless the game is a rubber or a Chicago'),
  running_score: runningScoreSchema.nullable().describe('Null unless the game is duplicate'),
  ended_by_claim: z.boolean().describe('A claim or a concession ended the play'),
  tricks_restored: z.int().describe('Those that the person conceded but could not have lost (Law 71)'),
  handed_over: z.boolean().describe("The robots are playing the person's cards"),
  fallback_moves: z
    .array(z.object({ step: z.int().describe('How many calls and cards came before it'), by: z.enum(FALLBACKS) }))
    .describe("This board's moves that a weaker robot, or chance, made in the place of a robot that failed"),
  can_undo: z.boolean(),
  visible_hands: z.array(seatSchema),
  controllable_positions: z.array(seatSchema),
  is_user_turn: z.boolean(),
  user_role: z.enum(PLAYER_ROLES).nullable(),
  user_position: seatSchema,
  next_to_play: seatSchema.nullable(),
  declarer: seatSchema.nullable(),
  dummy: seatSchema.nullable(),
  dummy_revealed: z.boolean(),
  display_message: z.string(),
});
export type PlayState = z.infer<typeof stateSchema>;

export const gameSummarySchema = stateSchema
  .pick({
    game_id: true,
    version: true,
    mode: true,
    strategy: true,
    lesson: true,
    day: true,
    drill: true,
    user_position: true,
    phase: true,
    game_over: true,
    board: true,
    contract: true,
    declarer: true,
    result: true,
    assisted: true,
    display_message: true,
  })
  .extend({ updated_at: z.string().describe('ISO 8601') });
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const gameListSchema = z.object({
  games: z.array(gameSummarySchema).describe('Last played first'),
  more: z.boolean().optional().describe('With a limit: there are games after these'),
});
export type GameList = z.infer<typeof gameListSchema>;

export const refusalSchema = z.object({ error: z.string().describe('A sentence that says why'), code: z.string() });
export type RefusalBody = z.infer<typeof refusalSchema>;
