import { z } from 'zod';
import { callSchema, cardSchema, seatSchema, vulSchema } from './notation.ts';
import { boardQuery } from './requests.ts';
import { stateSchema } from './state.ts';

export const hintedStateSchema = stateSchema.extend({
  hint: z.object({ call: callSchema.optional(), card: cardSchema.optional(), reason: z.string() }),
});
export type HintedState = z.infer<typeof hintedStateSchema>;

export const reviewQuery = boardQuery.extend({
  attempt: z.enum(['first', 'last']).default('last').describe('For a board that was played again'),
  wait: z.enum(['true', 'false']).default('true').describe('With false, answers at once with what is ready'),
});

const step = z.int().describe('How many calls and cards came before it');

const comparedCallSchema = z.object({
  step,
  seat: seatSchema,
  call: callSchema,
  system_call: callSchema,
  verdict: z
    .enum(['error', 'fine'])
    .nullish()
    .describe('On what the person could see; null when simulation cannot judge the call, or is unsure'),
  better: callSchema.nullish().describe('A call that was clearly better'),
  loss: z.number().nullish().describe('What it loses beside that call, in IMPs or as near as the scoring allows'),
  sound: z.array(callSchema).optional().describe('Of the calls that were weighed, those that nothing clearly beat'),
  reason: z.string(),
});
export type ComparedCall = z.infer<typeof comparedCallSchema>;

const decisionSchema = z.object({
  step,
  seat: seatSchema.describe('The hand that the card came from'),
  card: cardSchema,
  verdict: z.enum(['error', 'unlucky', 'lucky', 'fine']),
  reason: z.string().nullable().describe('Null when there is nothing to say'),
  better: cardSchema.nullable().describe('A card that was clearly better on what the person could see'),
  cost: z.int().nullable().describe('The tricks that it lost, double dummy; null if the deal was too hard to solve'),
  layouts: z.int().describe('How many it was judged on; 0 when there was no real choice'),
  expected_tricks: z.number().nullable().describe("Declarer's average total on those layouts, after this card"),
  options: z
    .array(
      z.object({ card: cardSchema, sound: z.boolean().describe('No card was clearly better'), reason: z.string() }),
    )
    .describe('Each legal card, judged on what the person could see'),
  carding: z
    .array(
      z.object({
        seat: seatSchema,
        card: cardSchema,
        kept: z.boolean().describe('It was true to the hand'),
        text: z.string(),
      }),
    )
    .optional()
    .describe("In defence: what partner's lead or signals since the person's last card said, and what this card says"),
});
export type Decision = z.infer<typeof decisionSchema>;

const situation = {
  game_id: z.string(),
  board: z.int(),
  user_position: seatSchema,
  dealer: seatSchema,
  vul: vulSchema,
  auction: z.array(callSchema),
  play: z.array(cardSchema),
};

const annotationsSent = {
  names: z.partialRecord(seatSchema, z.string()).optional(),
  alerts: z
    .array(
      z.object({
        index: z.int(),
        alert: z.boolean(),
        text: z.string(),
        promise: z.string().optional(),
        reasons: z.array(z.string()).readonly().optional(),
      }),
    )
    .readonly()
    .optional(),
  comments: z
    .array(z.object({ after: z.int(), text: z.string() }))
    .readonly()
    .optional(),
};

export const reviewSchema = z.object({
  ...situation,
  deal: z.string(),
  tricks: z.int().nullable().describe("Declarer's total; null when passed out"),
  ...annotationsSent,
  progress: z.object({ done: z.int(), total: z.int() }).describe('The review is complete when these are equal'),
  calls: z.array(comparedCallSchema).describe("The person's calls, each beside the system's"),
  robot_calls: z
    .array(z.object({ step, seat: seatSchema, call: callSchema, reason: z.string() }))
    .optional()
    .describe('Why each robot called as it did'),
  decisions: z.array(decisionSchema).describe("The person's cards, in the order played"),
  double_dummy: z
    .array(z.partialRecord(cardSchema, z.int()).nullable())
    .describe("By the number of cards played: declarer's total after each legal card; null if too hard to solve"),
});
export type Review = z.infer<typeof reviewSchema>;

export const mistakeSchema = z.object({
  mistake_id: z.string(),
  ...situation,
  hands: z.partialRecord(seatSchema, z.array(cardSchema)).describe('The hands then in sight, as they were dealt'),
  decision: decisionSchema,
});
export type Mistake = z.infer<typeof mistakeSchema>;

export const callMistakeSchema = mistakeSchema.extend({ decision: comparedCallSchema });
export type CallMistake = z.infer<typeof callMistakeSchema>;

export const mistakeListSchema = z.object({
  mistakes: z.array(mistakeSchema).describe('The newest hundred, each as it stood before the card'),
  total: z.int(),
  calls: z.array(callMistakeSchema).describe('The same for errors in the auction'),
  total_calls: z.int(),
});
export type MistakeList = z.infer<typeof mistakeListSchema>;

export const mistakeBody = z.object({ mistake_id: z.string().min(1).max(100) });
