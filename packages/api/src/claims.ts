import { z } from 'zod';
import { cardSchema, seatSchema } from './notation.ts';
import { versionedBody } from './requests.ts';
import { refusalSchema } from './state.ts';

export const claimBody = versionedBody.extend({
  tricks: z
    .int()
    .min(0)
    .max(13)
    .describe("For the person's side, of those that remain, the current one included; 0 concedes"),
});

export const claimRefusalSchema = refusalSchema.extend({
  layouts: z
    .array(z.record(seatSchema, z.array(cardSchema).readonly()))
    .readonly()
    .optional()
    .describe('Up to two ways in which the remaining cards could lie, chosen without regard to how they do'),
});
export type ClaimRefusal = z.infer<typeof claimRefusalSchema>;
