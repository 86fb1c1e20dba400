import { decodeText } from '@tenace/domain';
import { saveFile } from '../../export/ExportChoices.tsx';
import { EDITOR_WORKER } from '../editor-worker/editor-worker.ts';
import { LONGEST_NAME } from './free-name.ts';
import { type Pack, savePack, unusedName } from './system-library.ts';

/** The engine's own limit. It is checked here so that a film chosen by mistake is never read. */
const MOST_MEGABYTES = 5;

/** The files of one pack. A fault is thrown with its file, line and column. */
export async function importPack(chosen: readonly File[]): Promise<Pack> {
  if (chosen.reduce((bytes, file) => bytes + file.size, 0) > MOST_MEGABYTES * 1e6)
    throw new Error(`This is over ${MOST_MEGABYTES} MB, which is too large for a system.`);
  const texts = chosen.map(async (file) => [file.name, decodeText(new Uint8Array(await file.arrayBuffer()))]);
  const loaded = await EDITOR_WORKER.ask('load', { files: Object.fromEntries(await Promise.all(texts)) });
  const name = loaded.outline.name ?? chosen[0]?.name.replace(/\.\w+$/, '') ?? '';
  const line = name
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME);
  return savePack(await unusedName(line || 'Imported'), loaded);
}

/** JSON is YAML too. The files of a larger pack keep their names, which its `without` may use. */
export function exportPack({ name, files }: Pack): void {
  const entries = Object.entries(files);
  for (const [file, text] of entries) {
    saveFile(new Blob([text], { type: 'application/yaml' }), entries.length > 1 ? file : `${name}.yaml`);
  }
}
