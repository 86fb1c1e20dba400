import type { Refused } from '@tenace/api/client';

// Some refusals are worded for programs.

/** For what the page asks by itself, and goes on asking. */
export function troubleWords({ code, message }: Refused): string {
  if (code === 'unreachable') return 'Connection lost. Trying again…';
  return code === 'malformed' ? 'There is no such page.' : message;
}

/** For what the player has asked at the table. */
export const refusalWords = ({ code, message }: Refused): string =>
  code === 'stale-version' ? 'The game had moved on, so that was not done.' : message;
