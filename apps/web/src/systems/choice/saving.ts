import { useSyncExternalStore } from 'react';

// A change to a system goes on being saved after its screen is left, and a new game must wait for it.

let waiting = 0;
const listeners = new Set<() => void>();

const warn = (event: Event): void => event.preventDefault();

function count(step: number): void {
  waiting += step;
  if (waiting > 0) addEventListener('beforeunload', warn);
  else removeEventListener('beforeunload', warn);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function whileSaving<Result>(work: () => Promise<Result>): Promise<Result> {
  count(1);
  return work().finally(() => count(-1));
}

export const useIsSaving = (): boolean => useSyncExternalStore(subscribe, () => waiting > 0);
