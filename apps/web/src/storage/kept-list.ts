import { useMemo } from 'react';
import { IN_BROWSER } from './kept-text.ts';

/** The lists that would be lost with the page. */
const UNKEPT = new Set<string>();

function listIn<Item>(text: string | null): Item[] {
  try {
    return [...JSON.parse(text ?? '[]')];
  } catch {
    return [];
  }
}

const warn = (event: Event): void => event.preventDefault();

export const keptList = <Item>(key: string): Item[] => listIn(IN_BROWSER.read(key));

export function keepList<Item>(key: string, items: readonly Item[]): void {
  if (IN_BROWSER.write(key, JSON.stringify(items)) || items.length === 0) UNKEPT.delete(key);
  else UNKEPT.add(key);
  if (UNKEPT.size > 0) addEventListener('beforeunload', warn);
  else removeEventListener('beforeunload', warn);
}

/** A list that is kept in the browser, and follows changes made in other windows. */
export function useKeptList<Item>(key: string): readonly Item[] {
  const text = IN_BROWSER.useText(key);
  return useMemo(() => listIn(text), [text]);
}
