import { z } from 'zod';
import { callInput, callSchema } from './notation.ts';
import { gameQuery, wholeNumberInput } from './requests.ts';

const range = z.tuple([z.int(), z.int()]).describe('Least and most');

export const rangesSchema = z.object({ hcp: range, lengths: z.object({ S: range, H: range, D: range, C: range }) });

/** What a call shows. It depends on the calls alone, never on the hand. A robot of the first release gives no `usual`. */
export const meaningSchema = z.object({
  text: z.string().describe('One reason, and the usual ranges'),
  ...rangesSchema.shape,
  alert: z.boolean(),
  usual: rangesSchema.optional().describe('Holds at least 85% of the hands; `hcp` and `lengths` hold them all'),
  promise: z.string().optional().describe('`hcp` and `lengths` in words'),
  reasons: z.array(z.string()).optional().describe('Every reason for the call, the likeliest first'),
});
export type CallMeaning = z.infer<typeof meaningSchema>;

/** Just the fields that are sent. */
export const sentMeaning = (meaning: unknown): CallMeaning => meaningSchema.parse(meaning);

const cardingSchema = z.record(z.string(), z.string());

export const meaningsSchema = z.object({
  version: z.int(),
  auction: z.array(meaningSchema).describe('One for each call made'),
  legal_calls: z.partialRecord(callSchema, meaningSchema).describe('What each call open to the person would show'),
  carding: z
    .object({ NS: cardingSchema, EW: cardingSchema })
    .describe("Each side's leads and signals, as a pack names them"),
});
export type Meanings = z.infer<typeof meaningsSchema>;

export const whyNotQuery = gameQuery.extend({
  index: wholeNumberInput.optional().describe('A place in the auction, from 0; the turn now due by default'),
  call: callInput,
});

export const whyNotSchema = z.object({ reason: z.string() });
export type WhyNot = z.infer<typeof whyNotSchema>;
