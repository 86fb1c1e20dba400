import { type IDBPDatabase, openDB } from 'idb';
import { IN_TAB } from '../storage/kept-text.ts';

// The files that were last opened, kept so that a reload finds them. They are too large for the simpler kinds of storage.

export interface KeptFile {
  /** When it was opened. */
  readonly id: number;
  readonly title: string;
  readonly text: string;
}

const OWN_FILE = 'tenace.file';

/** Enough for each open tab to have its own. */
const MOST_KEPT = 4;

/** Where storage is forbidden or full, a file lasts until the page is closed. */
async function withFiles<Result>(work: (db: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
  try {
    const db = await openDB('tenace-opened-files', 1, {
      upgrade: (empty) => empty.createObjectStore('files', { keyPath: 'id' }),
    });
    return await work(db).finally(() => db.close());
  } catch {
    return undefined;
  }
}

export async function keepFile(file: KeptFile): Promise<void> {
  IN_TAB.write(OWN_FILE, String(file.id));
  await withFiles(async (db) => {
    await db.put('files', file);
    for (const id of (await db.getAllKeys('files')).slice(0, -MOST_KEPT)) await db.delete('files', id);
  });
}

/** The one that this tab last opened. */
export async function keptFile(): Promise<KeptFile | undefined> {
  const id = IN_TAB.read(OWN_FILE);
  return id === null ? undefined : withFiles((db) => db.get('files', Number(id)));
}
