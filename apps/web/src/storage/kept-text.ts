import { useSyncExternalStore } from 'react';

/** Texts that the browser keeps, by key. What it would not keep lasts until the page is closed. */
export interface KeptTexts {
  read(key: string): string | null;
  /** Whether the browser has kept it. */
  write(key: string, text: string): boolean;
  remove(key: string): void;
  /** The keys that start so. */
  keysFrom(prefix: string): string[];
  /** Follows changes, those made in other tabs too. */
  useText(key: string): string | null;
}

/** Where storage is forbidden, even naming it throws, so it is given as a function. */
function keptIn(storage: () => Storage): KeptTexts {
  const unkept = new Map<string, string>();
  const listeners = new Set<() => void>();

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    addEventListener('storage', listener);
    return () => {
      listeners.delete(listener);
      removeEventListener('storage', listener);
    };
  }

  function read(key: string): string | null {
    try {
      return unkept.get(key) ?? storage().getItem(key);
    } catch {
      return null;
    }
  }

  function write(key: string, text: string): boolean {
    try {
      storage().setItem(key, text);
      unkept.delete(key);
    } catch {
      unkept.set(key, text);
    }
    for (const listener of listeners) listener();
    return !unkept.has(key);
  }

  function keysFrom(prefix: string): string[] {
    const keys = [...unkept.keys()];
    try {
      keys.push(...Object.keys(storage()));
    } catch {
      // Nothing else has been kept.
    }
    return [...new Set(keys)].filter((key) => key.startsWith(prefix));
  }

  function remove(key: string): void {
    unkept.delete(key);
    if (read(key) !== null) storage().removeItem(key);
    for (const listener of listeners) listener();
  }

  return { read, write, remove, keysFrom, useText: (key) => useSyncExternalStore(subscribe, () => read(key)) };
}

/** Shared by all the browser's tabs. */
export const IN_BROWSER: KeptTexts = keptIn(() => localStorage);

/** This tab's own. They outlast a reload. */
export const IN_TAB: KeptTexts = keptIn(() => sessionStorage);
