import { lessonSchema, MOST_SITTINGS, type Revision } from '@tenace/lessons';
import { z } from 'zod';

const draftId = z.string().regex(/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/);

export const revisionSchema: z.ZodType<Revision, Revision> = z
  .array(z.strictObject({ id: z.string().regex(/^[\w-]{1,36}$/), edits: z.int32().min(1) }))
  .min(1)
  .max(MOST_SITTINGS)
  .describe("The sittings that wrote it, oldest first. An editor adds one with a new id, and raises that one's edits");

export const draftSummarySchema = z.object({
  draft_id: draftId,
  title: z.string(),
  boards: z.int(),
  updated_at: z.string().describe('ISO 8601'),
});
export type DraftSummary = z.infer<typeof draftSummarySchema>;

export const draftListSchema = z.object({ drafts: z.array(draftSummarySchema).describe('Last saved first') });

export const draftSchema = z.object({ draft_id: draftId, revision: revisionSchema, lesson: lessonSchema });
export type Draft = z.infer<typeof draftSchema>;

export const draftQuery = z.object({ draft_id: z.string().min(1).max(100) });

export const saveDraftBody = z.object({
  draft_id: draftId.describe("A UUID of the caller's choice"),
  revision: revisionSchema,
  lesson: z.unknown().describe('A lesson, which may be unfinished'),
});

export const savedDraftSchema = z.object({
  draft_id: draftId.describe('Where it is kept'),
  copied: z.boolean().describe('It had also been changed elsewhere, so this is kept beside that, under another id'),
});
