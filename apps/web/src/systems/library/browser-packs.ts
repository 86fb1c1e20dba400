import type { StoredSystem } from '@tenace/api';
import { Refused } from '@tenace/api/client';
import { keepList, keptList, useKeptList } from '../../storage/kept-list.ts';

// The application stores bidding systems. A pack for another game stays with the page.

export type Pack = Omit<StoredSystem, 'updated_at'>;

const KEY = 'tenace.packs';

export const browserPacks = (): Pack[] => keptList(KEY);
export const useBrowserPacks = (): readonly Pack[] => useKeptList(KEY);

export const browserPack = (id: string): Pack | undefined => browserPacks().find((pack) => pack.system_id === id);

const othersThan = (id: string): Pack[] => browserPacks().filter((pack) => pack.system_id !== id);

/** Like the application, it refuses to replace a version that another tab has saved since `over` was read. */
export function saveBrowserPack(content: Pick<Pack, 'name' | 'files'>, over?: Pack): Pack {
  const stored = over && browserPack(over.system_id);
  if (stored && stored.version !== over.version)
    throw new Refused('stale-version', 'This pack has been saved elsewhere since you opened it.');
  const pack = { system_id: over?.system_id ?? `pack-${Date.now()}`, version: (over?.version ?? 0) + 1, ...content };
  keepList(KEY, [pack, ...othersThan(pack.system_id)]);
  return pack;
}

export const dropBrowserPack = (id: string): void => keepList(KEY, othersThan(id));

const isPack = (pack: Partial<Pack> | null): pack is Pack =>
  typeof pack?.name === 'string' &&
  pack.files instanceof Object &&
  Object.values(pack.files).every((text) => typeof text === 'string');

const contentOf = ({ name, files }: Pack): string => JSON.stringify([name, files]);

/** Adds those of another browser's packs that this one lacks, replacing none, and gives their number. */
export function addBrowserPacks(packs: readonly (Partial<Pack> | null)[]): number {
  const here = new Set(browserPacks().map(contentOf));
  const added = packs
    .filter(isPack)
    .filter((pack) => !here.has(contentOf(pack)))
    .map(({ name, files }, index) => ({ system_id: `pack-${Date.now()}-${index}`, version: 1, name, files }));
  if (added.length > 0) keepList(KEY, [...browserPacks(), ...added]);
  return added.length;
}
