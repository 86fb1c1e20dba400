// What each entry of the browser's history remembers, so that Close, Back and a reload return to where the player was.
import { useState } from 'react';

const remember = (fields: object): void => history.replaceState({ ...history.state, ...fields }, '');

/** From now on, marks each entry that was reached from another of our screens. The router sends the event. */
export const markSteps = (): void => addEventListener('pushState', () => remember({ hasWayBack: true }));

export const hasWayBack = (): boolean => history.state?.hasWayBack === true;

/** State that is still there when the player comes back to this screen. */
export function useKeptPlace<Place>(start: Place): [Place, (place: Place) => void] {
  const [place, setPlace] = useState<Place>(() => history.state?.place ?? start);
  return [
    place,
    (next) => {
      setPlace(next);
      remember({ place: next });
    },
  ];
}
