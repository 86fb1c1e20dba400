import { useMemo, useSyncExternalStore } from 'react';

/** What the browser would not keep lasts until the page is closed. */
const UNKEPT = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

function textAt(key: string): string {
  try {
    return UNKEPT.get(key) ?? localStorage.getItem(key) ?? '[]';
  } catch {
    return '[]';
  }
}

function listIn<Item>(text: string): Item[] {
  try {
    return [...JSON.parse(text)];
  } catch {
    return [];
  }
}

const warn = (event: Event): void => event.preventDefault();

export const keptList = <Item>(key: string): Item[] => listIn(textAt(key));

export function keepList<Item>(key: string, items: readonly Item[]): void {
  const text = JSON.stringify(items);
  try {
    localStorage.setItem(key, text);
    UNKEPT.delete(key);
  } catch {
    UNKEPT.set(key, text);
  }
  if ([...UNKEPT.values()].some((each) => each !== '[]')) addEventListener('beforeunload', warn);
  else removeEventListener('beforeunload', warn);
  for (const listener of listeners) listener();
}

/** A list that is kept in the browser, and follows changes made in other windows. */
export function useKeptList<Item>(key: string): readonly Item[] {
  const text = useSyncExternalStore(subscribe, () => textAt(key));
  return useMemo(() => listIn(text), [text]);
}
