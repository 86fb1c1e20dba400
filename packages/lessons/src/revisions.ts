// A draft is saved every few seconds, from any number of tabs and devices. Each sitting at the editor has an id and
// counts its edits, and a draft lists the sittings that made it. So two copies can be compared without a clock.

export interface Sitting {
  readonly id: string;
  readonly edits: number;
}

/** Oldest first. */
export type Revision = readonly Sitting[];

/** A copy that is more sittings behind than this is taken for another lesson, and both are kept. */
export const MOST_SITTINGS = 200;

/** Whether `later` is `earlier`, or was made from it. */
export function follows(later: Revision, earlier: Revision): boolean {
  const last = earlier.at(-1);
  return !last || later.some(({ id, edits }) => id === last.id && edits >= last.edits);
}

export function areRelated(one: Revision, other: Revision): boolean {
  const ids = new Set(one.map(({ id }) => id));
  return other.some(({ id }) => ids.has(id));
}

export function afterEdit(revision: Revision, sitting: string): Revision {
  const last = revision.at(-1);
  if (last?.id === sitting) return revision.with(-1, { id: sitting, edits: last.edits + 1 });
  return [...revision, { id: sitting, edits: 1 }].slice(-MOST_SITTINGS);
}

/** Goes after the title of a draft that is kept beside another, because each has edits that the other lacks. */
export const SECOND_VERSION = 'second version';
