import { useCallback, useSyncExternalStore } from 'react';

// The same points as in styles/tokens.css.
export const PHONE = '(max-width: 719px)';
export const WIDE = '(min-width: 960px) and (orientation: landscape)';
export const SHORT = '(max-height: 639px), (max-width: 959px) and (max-height: 819px)';
export const SIDEWAYS = '(min-width: 640px) and (max-width: 959px) and (max-height: 519px)';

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
