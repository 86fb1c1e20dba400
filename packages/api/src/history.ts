import { z } from 'zod';
import { gameQuery, wholeNumberInput } from './requests.ts';
import { standingSchema } from './scores.ts';
import { stateSchema } from './state.ts';

export const historyQuery = z.object({
  skip: wholeNumberInput.optional().describe('How many of the newest games to leave out'),
  game_id: gameQuery.shape.game_id.optional().describe('Only this game'),
});

const attemptSchema = stateSchema.pick({ contract: true, declarer: true, assisted: true }).extend({
  tricks: z.int().nullable(),
  score_ns: z.int().describe('As at duplicate, in every mode, so that it can be set against par'),
  sheet_ns: z.int().nullable().describe('What it put on the sheet of a rubber or a Chicago, honours and bonuses too'),
  standing: standingSchema.nullable().describe('Null unless the game is duplicate'),
});
export type Attempt = z.infer<typeof attemptSchema>;

const pastBoardSchema = attemptSchema.extend({
  board: z.int(),
  par_ns: z.int().nullable().describe('Null until it is worked out, and for a deal too hard to solve'),
  first: attemptSchema.nullable().describe('The first result, if the board has since been finished again'),
});
export type PastBoard = z.infer<typeof pastBoardSchema>;

const gameResultSchema = stateSchema.pick({ game_over: true, running_score: true }).extend({
  total: z.object({ NS: z.int(), EW: z.int() }).nullable().describe('On the sheet, as if play stopped here'),
});
export type GameResult = z.infer<typeof gameResultSchema>;

const pastGameSchema = stateSchema
  .pick({ game_id: true, mode: true, day: true, drill: true, user_position: true })
  .extend({
    ...gameResultSchema.shape,
    name: z.string().nullable().describe('As given when it was started, or else the event of its first board'),
    started_at: z.string().describe('ISO 8601'),
    first: gameResultSchema.nullable().describe('The first result, if playing a board again has changed it'),
    replaying: z.boolean().describe('The last board is being played again. Its result stands meanwhile.'),
    boards: z.array(pastBoardSchema).describe('Its last finished boards, in the order played, each as last finished'),
  });
export type PastGame = z.infer<typeof pastGameSchema>;

export const historySchema = z.object({
  games: z.array(pastGameSchema).describe('Newest first'),
  more: z.boolean().describe('There are older games'),
  waiting: z.boolean().describe("Some par, or another table's result, is still to come"),
});
export type History = z.infer<typeof historySchema>;
