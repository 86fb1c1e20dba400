import { Refused } from '@tenace/api';
import { areRelated, follows, markedTitle, SECOND_VERSION } from '@tenace/lessons';
import type { DraftHead, DraftRecord, Drafts } from '../ports/drafts.ts';
import { freeId, type Merged } from '../saved-games/merging.ts';

export const MOST_DRAFTS = 200;

const ATTEMPTS = 5;

/** A draft from the editor, or from a file of saved games. */
export type GivenDraft = Omit<DraftRecord, 'version'>;

type Known = Pick<DraftHead, 'draft_id' | 'version' | 'revision'>;

interface Kept {
  readonly draft_id: string;
  readonly merged: Merged;
}

/** The one here that is a later state of the draft, or else an earlier one. */
export const stateOf = ({ revision }: GivenDraft, here: readonly Known[]): Known | undefined =>
  here.find((own) => follows(own.revision, revision)) ?? here.find((own) => follows(revision, own.revision));

/** Null when a race was lost, and nothing was written. */
async function tryToKeep(drafts: Drafts, player: string, draft: GivenDraft): Promise<Kept | null> {
  const same = await drafts.find(player, draft.draft_id);
  const here: readonly Known[] = same && stateOf(draft, [same]) ? [same] : await drafts.headsOf(player);
  const own = stateOf(draft, here);
  if (own) {
    const { draft_id, version, revision } = own;
    if (follows(revision, draft.revision)) return { draft_id, merged: 'unchanged' };
    const isKept = await drafts.replace({ ...draft, draft_id, version: version + 1 });
    return isKept ? { draft_id, merged: 'updated' } : null;
  }
  if (here.length >= MOST_DRAFTS)
    throw new Refused('too-many-drafts', `You already have ${MOST_DRAFTS} lessons. Delete one first.`);
  const merged = here.some(({ revision }) => areRelated(revision, draft.revision)) ? 'copied' : 'added';
  const known = new Set(here.map(({ draft_id }) => draft_id));
  const draft_id = await freeId(draft.draft_id, player, known, (id) => drafts.ownerOf(id));
  const title = merged === 'copied' ? markedTitle(draft.lesson.title, SECOND_VERSION) : draft.lesson.title;
  const record = { ...draft, draft_id, version: 1, lesson: { ...draft.lesson, title } };
  return (await drafts.create(player, record)) ? { draft_id, merged } : null;
}

/** No edit is ever overwritten: a draft is replaced only by one that was made from it. Keeping it again does nothing. */
export async function keepDraft(drafts: Drafts, player: string, draft: GivenDraft): Promise<Kept> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const kept = await tryToKeep(drafts, player, draft);
    if (kept) return kept;
  }
  throw new Refused('stale-version', 'The lesson kept changing while it was being saved.', { retryAfter: 1 });
}
