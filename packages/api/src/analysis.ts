import { STRAINS } from '@tenace/domain';
import { z } from 'zod';
import { seatSchema } from './notation.ts';

export const analysisSchema = z.object({
  tricks: z
    .record(seatSchema, z.record(z.enum(STRAINS), z.int()))
    .describe('Double-dummy tricks by declarer and strain'),
  par_ns: z.int(),
  par_contracts: z.array(z.object({ contract: z.string(), declarer: seatSchema, tricks: z.int() })),
});
export type Analysis = z.infer<typeof analysisSchema>;
