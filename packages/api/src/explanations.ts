import { z } from 'zod';
import { callInput, callSchema } from './notation.ts';
import { gameQuery, wholeNumberInput } from './requests.ts';

const range = z.tuple([z.int(), z.int()]).describe('Least and most');

/** What a call shows. It depends on the calls alone, never on the hand. */
export const meaningSchema = z.object({
  text: z.string(),
  hcp: range,
  lengths: z.object({ S: range, H: range, D: range, C: range }),
  alert: z.boolean(),
});
export type CallMeaning = z.infer<typeof meaningSchema>;

/** Just the fields that are sent. */
export const sentMeaning = (meaning: unknown): CallMeaning => meaningSchema.parse(meaning);

export const meaningsSchema = z.object({
  version: z.int(),
  auction: z.array(meaningSchema).describe('One for each call made'),
  legal_calls: z.partialRecord(callSchema, meaningSchema).describe('What each call open to the person would show'),
});
export type Meanings = z.infer<typeof meaningsSchema>;

export const whyNotQuery = gameQuery.extend({
  index: wholeNumberInput.optional().describe('A place in the auction, from 0; the turn now due by default'),
  call: callInput,
});

export const whyNotSchema = z.object({ reason: z.string() });
export type WhyNot = z.infer<typeof whyNotSchema>;
