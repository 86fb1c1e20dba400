import { useQuery } from '@tanstack/react-query';
import { QUERIES } from '../api/queries.ts';

/** Whether the browser may clear a site's games of its own accord, and when. */
export type Risk = 'none' | 'after-a-week' | 'when-short-of-space';

const KEY = ['storage risk'];

/** A page that came over plain HTTP has none. */
const storage: StorageManager | undefined = navigator.storage;

async function risk(): Promise<Risk> {
  // Every browser on an iPad or iPhone has Safari's engine, and its rule, from which only the home screen is exempt.
  if (navigator.vendor.startsWith('Apple') && !matchMedia('(display-mode: standalone)').matches) return 'after-a-week';
  return (await storage?.persisted().catch(() => false)) ? 'none' : 'when-short-of-space';
}

let hasAsked = false;

/** Asks the browser never to clear the games, once for each visit. */
export function askToKeepGames(): void {
  if (hasAsked) return;
  hasAsked = true;
  storage?.persist().then(
    () => QUERIES.invalidateQueries({ queryKey: KEY }),
    () => undefined,
  );
}

export const useRisk = (): Risk | undefined => useQuery({ queryKey: KEY, queryFn: risk }).data;
