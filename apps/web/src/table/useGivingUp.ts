import { useRef } from 'react';

interface GivingUp {
  /** A signal for the next request. */
  readonly begin: () => AbortSignal;
  readonly giveUp: () => void;
}

/** For a dialog that may be closed while its request is under way. The table must not go on waiting for the answer. */
export function useGivingUp(): GivingUp {
  const request = useRef<AbortController>(null);
  return {
    begin() {
      request.current = new AbortController();
      return request.current.signal;
    },
    giveUp: () => request.current?.abort(),
  };
}
