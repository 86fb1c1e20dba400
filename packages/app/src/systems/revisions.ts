import type { SystemRecord } from '../ports/store.ts';
import { base64urlDigest } from '../shared/digest.ts';

/** A file that is more saves behind or ahead than this is taken for a different system, and both are kept. */
export const MOST_STAMPS = 200;

/** Tells one save of a system from every other, wherever it is kept and whatever its id or name there. */
export const stampOf = ({ updated_at, files }: SystemRecord): string =>
  base64urlDigest(JSON.stringify([updated_at, files])).slice(0, 16);

export const nextRevision = (before: SystemRecord, content: Pick<SystemRecord, 'name' | 'files'>): SystemRecord => ({
  ...before,
  ...content,
  version: before.version + 1,
  updated_at: new Date().toISOString(),
  earlier: [...before.earlier, stampOf(before)].slice(-MOST_STAMPS),
});
