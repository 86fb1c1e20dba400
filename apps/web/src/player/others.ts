import type { Holdings } from '@tenace/api';

/** A player whom this device left for another. Their link is kept in the browser, as the way back to their games. */
export interface Other extends Holdings {
  readonly token: string;
}

const KEY = 'tenace.others';

export function loadOthers(): Other[] {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '[]').filter((other: Other) => typeof other.token === 'string');
  } catch {
    return [];
  }
}

export function saveOthers(others: readonly Other[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(others));
  } catch {
    // Where storage is forbidden, the way back lasts until the page is closed; after that the host can make one.
  }
}
