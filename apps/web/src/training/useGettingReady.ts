import { useEffect } from 'react';
import { HOST } from '#host';
import { client } from '../api/client.ts';
import { useChosenSystems } from '../systems/choice/system-choice.ts';
import { today } from './today.ts';

/** Someone who taps at once should not wait behind work that they may never want. */
const IDLE_MS = 1000;

/** While the player reads the page, loads what a first problem needs: the list of problems and the ratings. */
export function useGettingReady(): void {
  const { ours: system } = useChosenSystems();
  useEffect(() => {
    // Whatever fails here is tried again, and reported, when a problem is started.
    function load(): void {
      if (!HOST.isReleaseWaiting()) client.call('training', { day: today(), system }).catch(() => undefined);
    }
    const timer = setTimeout(load, IDLE_MS);
    return () => clearTimeout(timer);
  }, [system]);
}
