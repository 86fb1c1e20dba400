import { decodeText, InputError } from '@tenace/domain';
import { checkFileSize, type Entry, readEntries, withWholeDeal } from '@tenace/formats';
import { useSyncExternalStore } from 'react';
import { EDITOR_WORKER } from '../systems/editor-worker/editor-worker.ts';
import { type KeptFile, keepFile, keptFile } from './kept-files.ts';

/** `remark` says which hands were dealt, because the file leaves them out. */
export type ListedEntry = Entry & { readonly remark?: string };

/** What was last opened. It is still there after playing a board, and after a reload. */
export interface Library {
  /** Tells one opening from the next. */
  readonly id: number;
  readonly title: string;
  readonly entries: readonly ListedEntry[];
  readonly reading: boolean;
  readonly error: string | null;
}

/** Reading pauses this often, so that the page answers while a large file is read. */
const SLICE_MS = 30;

let library: Library = { id: 0, title: '', entries: [], reading: true, error: null };
let openings = 0;
const listeners = new Set<() => void>();

function update(change: Partial<Library>): void {
  library = { ...library, ...change };
  for (const notify of listeners) notify();
}

function subscribe(notify: () => void): () => void {
  listeners.add(notify);
  return () => listeners.delete(notify);
}

export const useLibrary = (): Library => useSyncExternalStore(subscribe, () => library);

/** If the worker cannot be had, the board is listed with its fault. */
async function playable(entry: Entry): Promise<ListedEntry> {
  const whole = withWholeDeal(entry);
  if (whole.record || !entry.record) return whole;
  return EDITOR_WORKER.ask('dealMissingHands', entry.record).then(
    (dealt) => ({ ...entry, ...dealt }),
    () => whole,
  );
}

/** Shows the boards as they come. It stops early once another file has been opened. */
async function read({ id, title, text }: KeptFile, opening: number): Promise<ListedEntry[]> {
  const entries: ListedEntry[] = [];
  let pauseAt = performance.now() + SLICE_MS;
  for (const entry of readEntries(text)) {
    const listed = await playable(entry);
    if (opening !== openings) break;
    entries.push(listed);
    if (performance.now() < pauseAt) continue;
    update({ id, title, entries: [...entries] });
    await new Promise((resolve) => setTimeout(resolve));
    pauseAt = performance.now() + SLICE_MS;
  }
  return entries;
}

/** A text that cannot be read leaves the last in its place. */
async function open(title: string, textOf: () => Promise<string> | string): Promise<void> {
  const opening = ++openings;
  update({ reading: true, error: null });
  try {
    const file = { id: Date.now(), title, text: await textOf() };
    const entries = await read(file, opening);
    if (opening === openings) await keepFile(file);
    if (opening === openings) update({ id: file.id, title, entries, reading: false });
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    if (opening === openings) update({ reading: false, error: `${title}: ${error.message}` });
  }
}

async function reopen(): Promise<void> {
  const file = await keptFile();
  const entries = file ? await read(file, 0) : [];
  if (openings === 0) update({ id: file?.id ?? 0, title: file?.title ?? '', entries, reading: false });
}

reopen().catch(() => update({ reading: false }));

export const openText = (title: string, text: string): Promise<void> => open(title, () => text);

export const openFile = (file: File): Promise<void> =>
  open(file.name, async () => {
    checkFileSize(file.size);
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  });
