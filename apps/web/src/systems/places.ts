import { useSearch } from 'wouter/use-browser-location';
import type { Subject } from './drafts.ts';

// Addresses within an open pack. What a screen shows is in its query, so that Back and a reload keep it.

export const placeOf = (screen: string, query: Readonly<Record<string, string>>): string =>
  `/${screen}?${new URLSearchParams(query)}`;

export const editorOf = (kind: Subject['kind'], id: string): string => placeOf(kind, { id });

export const useQuery = (): URLSearchParams => new URLSearchParams(useSearch());
