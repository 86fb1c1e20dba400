import type { StoredSystem } from '@tenace/api';
import { keepList, keptList, useKeptList } from '../../storage/kept-list.ts';

// The application stores bidding systems. A pack for another game stays with the page.

export type Pack = Omit<StoredSystem, 'updated_at'>;

const KEY = 'tenace.packs';

export const browserPacks = (): Pack[] => keptList(KEY);
export const useBrowserPacks = (): readonly Pack[] => useKeptList(KEY);

const othersThan = (id: string): Pack[] => browserPacks().filter((pack) => pack.system_id !== id);

export const keepBrowserPack = (pack: Pack): void => keepList(KEY, [pack, ...othersThan(pack.system_id)]);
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
