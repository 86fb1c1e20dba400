import { useRouter } from 'wouter';
import type { Subject } from '../drafts/drafts.ts';

// Addresses within an open pack. What a screen shows is in its query, so that Back and a reload keep it.

export const addressOf = (screen: string, query: Readonly<Record<string, string>>): string =>
  `/${screen}?${new URLSearchParams(query)}`;

export const editorOf = (kind: Subject['kind'], id: string): string => addressOf(kind, { id });

/** The router's own `useSearch` would decode the query twice. */
export function useAddressQuery(): URLSearchParams {
  const router = useRouter();
  return new URLSearchParams(router.searchHook(router));
}
