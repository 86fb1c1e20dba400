import { SUITS } from '@tenace/domain';
import { z } from 'zod';
import { rangesSchema } from './explanations.ts';
import { cardSchema, seatSchema } from './notation.ts';
import { stateSchema } from './state.ts';

const account = z.object({
  hands: z
    .array(
      rangesSchema.extend({ seat: seatSchema, holds: z.array(cardSchema).describe('Cards that it must still hold') }),
    )
    .describe("Each hidden hand as it was dealt, from the person's left"),
  reasons: z.array(z.string()),
});

const question = z.object({
  kind: z.enum(['out', 'highest', 'length', 'points-between', 'points-played']),
  suit: z.enum(SUITS).optional(),
  seat: seatSchema.optional(),
  text: z.string(),
  choices: z.array(z.string()),
  answer: z.string().describe('One of the choices'),
  reason: z.string(),
});

export const countedStateSchema = stateSchema.extend({
  count: z.object({
    certain: account.describe('From the cards alone'),
    suggested: account.describe('From the calls too, where the cards allow it'),
    questions: z.array(question).describe('Each has a certain answer. Those that matter most come first'),
  }),
});
export type CountedState = z.infer<typeof countedStateSchema>;
export type Count = CountedState['count'];
