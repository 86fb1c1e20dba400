import type { SystemSummary } from '@tenace/api';
import { BUILT_IN_SYSTEMS, DEFAULT_SYSTEM, SYSTEM_NAMES } from '@tenace/domain';
import { useReply } from '../../api/useReply.ts';
import { keepList, keptList, useKeptList } from '../../storage/kept-list.ts';

// Which system each side bids in a new game. The browser keeps the two ids, ours first.

export type Party = 'ours' | 'theirs';
export type Entry = Pick<SystemSummary, 'system_id' | 'name'> & Partial<SystemSummary>;

/** The opponents' choice when they bid whatever the player does. */
export const SAME = '';

const KEY = 'tenace.systems';

export const BUILT_IN_ENTRIES: readonly Entry[] = BUILT_IN_SYSTEMS.map((id) => ({
  system_id: id,
  name: SYSTEM_NAMES[id],
}));

export function chooseSystem(party: Party, id: string): void {
  const [ours = DEFAULT_SYSTEM, theirs = SAME] = keptList<string>(KEY);
  keepList(KEY, party === 'ours' ? [id, theirs] : [ours, id]);
}

export interface SystemChoice extends Readonly<Record<Party, string>> {
  /** The built-in systems, then the player's own by name. Missing until those are known. */
  readonly entries: readonly Entry[] | undefined;
  /** Why they could not be read. */
  readonly fault: string | undefined;
}

/** A system that has been deleted gives way to the default. Until the list is known, the kept ids are trusted. */
export function useChosenSystems(): SystemChoice {
  const { reply, error } = useReply('listSystems', {});
  const own = reply?.systems;
  const entries = own && [...BUILT_IN_ENTRIES, ...own.toSorted((a, b) => a.name.localeCompare(b.name))];
  const [ours, theirs] = useKeptList<string>(KEY).map((id) =>
    !entries || entries.some(({ system_id }) => system_id === id) ? id : undefined,
  );
  return { ours: ours ?? DEFAULT_SYSTEM, theirs: theirs ?? SAME, entries, fault: error?.message };
}
