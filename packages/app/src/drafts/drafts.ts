// The lessons that a teacher is writing. Sharing one makes a copy, which never changes.
import { Refused } from '@tenace/api';
import { shapedLesson } from '@tenace/lessons';
import type { DraftRecord } from '../ports/drafts.ts';
import type { Context, Handler } from '../services.ts';
import { keepDraft } from './keep-draft.ts';

/** Someone else's looks just like one that does not exist. */
async function ownDraft({ caller, store }: Context, id: string): Promise<DraftRecord> {
  const player = await caller.player();
  const draft = player && (await store.drafts.find(player, id));
  if (!draft) throw new Refused('no-such-draft', 'You have no lesson at this address. It may have been deleted.');
  return draft;
}

export const listDrafts: Handler<'listDrafts'> = async ({ caller, store }) => {
  const player = await caller.player();
  const heads = player ? await store.drafts.headsOf(player) : [];
  return { drafts: heads.map(({ draft_id, title, boards, updated_at }) => ({ draft_id, title, boards, updated_at })) };
};

export const getDraft: Handler<'getDraft'> = async (context, { draft_id }) => {
  const { revision, lesson } = await ownDraft(context, draft_id);
  return { draft_id, revision, lesson };
};

export const saveDraft: Handler<'saveDraft'> = async ({ caller, store }, { lesson, ...rest }) => {
  const draft = { ...rest, lesson: shapedLesson(lesson), updated_at: new Date().toISOString() };
  const { draft_id, merged } = await keepDraft(store.drafts, await caller.enrol(), draft);
  return { draft_id, copied: merged === 'copied' };
};

export const deleteDraft: Handler<'deleteDraft'> = async (context, { draft_id }) => {
  await context.store.drafts.delete((await ownDraft(context, draft_id)).draft_id);
  return listDrafts(context, {});
};
