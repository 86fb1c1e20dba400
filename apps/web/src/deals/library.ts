import { decodeText, InputError } from '@tenace/domain';
import { checkFileSize, type Entry, readEntries } from '@tenace/formats';
import { useSyncExternalStore } from 'react';

/** What was last opened. It outlives the screen, so that the list is still there after playing a board. */
export interface Library {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly reading: boolean;
  readonly error: string | null;
}

/** Reading pauses this often, so that the page answers while a large file is read. */
const SLICE_MS = 30;

let library: Library = { title: '', entries: [], reading: false, error: null };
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

async function open(title: string, textOf: () => Promise<string> | string): Promise<void> {
  const opening = ++openings;
  const entries: Entry[] = [];
  update({ reading: true, error: null });
  try {
    const text = await textOf();
    let pauseAt = performance.now() + SLICE_MS;
    for (const entry of readEntries(text)) {
      if (opening !== openings) return;
      entries.push(entry);
      if (performance.now() < pauseAt) continue;
      update({ title, entries: [...entries] });
      await new Promise((resolve) => setTimeout(resolve));
      pauseAt = performance.now() + SLICE_MS;
    }
    if (opening === openings) update({ title, entries, reading: false });
  } catch (error) {
    if (!(error instanceof InputError || error instanceof DOMException)) throw error;
    if (opening === openings) update({ reading: false, error: `${title}: ${error.message}` });
  }
}

export const openText = (title: string, text: string): Promise<void> => open(title, () => text);

export const openFile = (file: File): Promise<void> =>
  open(file.name, async () => {
    checkFileSize(file.size);
    return decodeText(new Uint8Array(await file.arrayBuffer()));
  });
