import { useCallback, useSyncExternalStore } from 'react';

// The same two points as in styles/tokens.css.
export const PHONE = '(max-width: 719px)';
export const WIDE = '(min-width: 960px) and (orientation: landscape)';

export function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (notify: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', notify);
      return () => media.removeEventListener('change', notify);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}
