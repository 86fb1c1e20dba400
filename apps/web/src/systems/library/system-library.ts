import { SYSTEM_NAMES } from '@tenace/domain';

import { client } from '../../api/client.ts';
import { dropDrafts } from '../drafts/drafts.ts';
import { EDITOR_WORKER } from '../editor-worker/editor-worker.ts';
import type { Loaded } from '../editor-worker/jobs.ts';
import { browserPacks, dropBrowserPack, keepBrowserPack, type Pack } from './browser-packs.ts';

// Every pack that the editor can open: built in, stored by the application, or kept with the page.

export type { Pack };

export const BUILT_IN_NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(SYSTEM_NAMES),
  ['poker', 'Five-card poker'],
]);

export const LONGEST_NAME = 80;

const plainPack = (system: string): Pack['files'] => ({ 'my-system.yaml': `format: 1\nextends: ${system}\n` });

const inBrowser = (id: string): Pack | undefined => browserPacks().find((pack) => pack.system_id === id);

export async function fetchPack(system_id: string): Promise<Pack> {
  const name = BUILT_IN_NAMES.get(system_id);
  if (!name) return inBrowser(system_id) ?? client.call('getSystem', { system_id });
  const files =
    system_id === 'poker' ? (await EDITOR_WORKER.ask('load', { files: 'poker' })).files : plainPack(system_id);
  return { system_id, name, version: 1, files };
}

/** Without `over`, the pack is new. */
export async function savePack(name: string, { files, outline }: Loaded, over?: Pack): Promise<Pack> {
  if (outline.game === 'bridge')
    return client.call('saveSystem', { system_id: over?.system_id, version: over?.version, name, files });
  const pack = { system_id: over?.system_id ?? `pack-${Date.now()}`, version: 1, name, files };
  keepBrowserPack(pack);
  return pack;
}

export async function deletePack(system_id: string): Promise<void> {
  if (inBrowser(system_id)) dropBrowserPack(system_id);
  else await client.call('deleteSystem', { system_id });
  dropDrafts((draft) => draft.pack === system_id);
}

/** A pack of one file carries its name, so that the name goes with it when it is exported. */
export async function named(files: Pack['files'], name: string): Promise<Loaded> {
  if (Object.keys(files).length > 1) return EDITOR_WORKER.ask('load', { files });
  const edited = await EDITOR_WORKER.ask('edit', { files, edit: { kind: 'name', name } });
  if ('fault' in edited) throw new Error(edited.fault.reason);
  return edited;
}

export const copyPack = async (id: string, name: string): Promise<Pack> =>
  savePack(name, await named((await fetchPack(id)).files, name));
