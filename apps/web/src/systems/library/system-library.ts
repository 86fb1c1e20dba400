import { SYSTEM_NAMES } from '@tenace/domain';

import { client } from '../../api/client.ts';
import { dropDrafts } from '../drafts/drafts.ts';
import { EDITOR_WORKER } from '../editor-worker/editor-worker.ts';
import type { Loaded } from '../editor-worker/jobs.ts';
import { browserPack, browserPacks, dropBrowserPack, type Pack, saveBrowserPack } from './browser-packs.ts';
import { freeName } from './free-name.ts';

// Every pack that the editor can open: built in, stored by the application, or kept with the page.

export type { Pack };

export const BUILT_IN_NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries(SYSTEM_NAMES),
  ['poker', 'Five-card poker'],
]);

const plainPack = (system: string): Pack['files'] => ({ 'my-system.yaml': `format: 1\nextends: ${system}\n` });

export async function fetchPack(system_id: string): Promise<Pack> {
  const name = BUILT_IN_NAMES.get(system_id);
  if (!name) return browserPack(system_id) ?? client.call('getSystem', { system_id });
  const files =
    system_id === 'poker' ? (await EDITOR_WORKER.ask('load', { files: 'poker' })).files : plainPack(system_id);
  return { system_id, name, version: 1, files };
}

/** Without `over`, the pack is new. */
export async function savePack(name: string, { files, outline }: Loaded, over?: Pack): Promise<Pack> {
  if (outline.game === 'bridge')
    return client.call('saveSystem', { system_id: over?.system_id, version: over?.version, name, files });
  return saveBrowserPack({ name, files }, over);
}

/** The name, with a number if a pack other than `id` has it, so that the two can be told apart. */
export async function unusedName(name: string, id?: string): Promise<string> {
  const { systems } = await client.call('listSystems', {});
  const others = [...systems, ...browserPacks()].filter(({ system_id }) => system_id !== id);
  return freeName(name, [...BUILT_IN_NAMES.values(), ...others.map((each) => each.name)]);
}

export async function deletePack(system_id: string): Promise<void> {
  if (browserPack(system_id)) dropBrowserPack(system_id);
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

export async function saveCopy(wanted: string, files: Pack['files']): Promise<Pack> {
  const name = await unusedName(wanted);
  return savePack(name, await named(files, name));
}

export const copyPack = async (id: string, name: string): Promise<Pack> => saveCopy(name, (await fetchPack(id)).files);
