// What each entry of the browser's history remembers, so that Close, Back and a reload return to where the player was.
import { useState } from 'react';
import { useTabState } from '../storage/useTabState.ts';

const remember = (fields: object): void => history.replaceState({ ...history.state, ...fields }, '');

/** From now on, a screen that is reached from another of ours knows it, and opens at its top. The router sends the event. */
export const markSteps = (): void =>
  addEventListener('pushState', () => {
    remember({ hasWayBack: true });
    scrollTo(0, 0);
  });

export const hasWayBack = (): boolean => history.state?.hasWayBack === true;

/**
 * State that is still there when the player comes back to this screen, but not when they open it anew. The entry holds
 * only a key to it, because Safari refuses frequent changes to the history.
 */
export function useKeptPlace<Place>(name: string, start: Place): [Place, (place: Place) => void] {
  const [entry] = useState<number>(() => history.state?.entries?.[name] ?? Math.random());
  const [place, setPlace] = useTabState(`place ${entry}`, start);
  return [
    place,
    (next) => {
      const entries = history.state?.entries;
      if (entries?.[name] !== entry) remember({ entries: { ...entries, [name]: entry } });
      setPlace(next);
    },
  ];
}
