import { z } from 'zod';

export const MOST_NAME_LENGTH = 80;

const systemId = z.string().min(1).max(100);

const filesSchema = z.record(z.string().min(1).max(200), z.string()).describe('File name to YAML or JSON text');

export const systemSummarySchema = z.object({
  system_id: z.string(),
  name: z.string(),
  version: z.int().describe('Starts at 1 and rises with each save'),
  updated_at: z.string().describe('ISO 8601'),
});
export type SystemSummary = z.infer<typeof systemSummarySchema>;

export const systemListSchema = z.object({ systems: z.array(systemSummarySchema).describe('Last saved first') });
export type SystemList = z.infer<typeof systemListSchema>;

export const storedSystemSchema = systemSummarySchema.extend({ files: filesSchema });
export type StoredSystem = z.infer<typeof storedSystemSchema>;

export const systemQuery = z.object({ system_id: systemId });

export const saveSystemBody = z
  .object({
    system_id: systemId.nullish().describe('Without it, the system is new'),
    version: z.int().min(1).nullish().describe('The version that was edited'),
    name: z
      .string()
      .trim()
      .min(1)
      .max(MOST_NAME_LENGTH)
      .regex(/^\P{Cc}*$/u),
    files: filesSchema.refine((files) => Object.keys(files).length > 0, 'A system needs at least one file.'),
  })
  .refine((body) => !body.system_id || body.version, '"version" is missing: it is needed to save over a system.');
export type SaveSystemBody = z.input<typeof saveSystemBody>;

export const systemsInput = z
  .object({ NS: systemId.optional(), EW: systemId.optional() })
  .describe("Each side's system: sayc (the default), two-over-one, acol or a system_id");

export const practiseInput = z
  .object({ rule: z.string().max(200).optional(), convention: z.string().max(200).optional() })
  .refine(
    ({ rule, convention }) => (rule === undefined) !== (convention === undefined),
    'Name one rule or one convention.',
  )
  .describe("Deals on which this comes up for the person's seat");
