import { useLayoutEffect, useState } from 'react';

/**
 * The value as it was when the last frame was drawn, and `first` until one has been. It spreads a large change over
 * frames, so that none holds up a slow tablet. React's `useDeferredValue` often commits both parts before one frame.
 */
export function useFrameLate<Value extends boolean | number | string>(value: Value, first: Value = value): Value {
  const [late, setLate] = useState(first);
  useLayoutEffect(() => {
    if (late === value) return undefined;
    const frame = requestAnimationFrame(() => setLate(value));
    return () => cancelAnimationFrame(frame);
  }, [late, value]);
  return late;
}
