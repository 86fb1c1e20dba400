import { dateOf } from '@tenace/domain';
import { useSyncExternalStore } from 'react';

/** By this device's clock and time zone, whatever a server's may be. */
export const today = (): string => dateOf(new Date());

const LOOK_AGAIN_MS = 60_000;

function watchClock(look: () => void): () => void {
  const timer = setInterval(look, LOOK_AGAIN_MS);
  document.addEventListener('visibilitychange', look);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', look);
  };
}

/** A tablet is often left on one page overnight. */
export const useToday = (): string => useSyncExternalStore(watchClock, today);

export const TODAYS_SUMMARY = '/practice/today';
