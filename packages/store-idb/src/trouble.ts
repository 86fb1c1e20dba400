import { Unavailable } from '@tenace/app/store';

const SENTENCES = {
  'storage-full':
    'This device has no room left, so that could not be saved. Your game is safe, and goes on once there is room.',
  'storage-blocked':
    'This browser is not letting Tenace keep your games. Close any other Tenace tabs, allow this site to store data, and try again.',
  'newer-release': 'Your games have been opened by a newer Tenace. They are safe. Reload this page to go on.',
} as const;

export const unavailable = (code: keyof typeof SENTENCES, reason: string): Unavailable =>
  new Unavailable(code, SENTENCES[code], reason);

/** These come from a fault in our own code. */
const FAULTS: readonly string[] = ['ConstraintError', 'DataError', 'DataCloneError', 'ReadOnlyError'];

/** The browser's error as a refusal, unless it is no failure of storage. */
export function troubleOf(error: unknown): unknown {
  if (!(error instanceof DOMException) || FAULTS.includes(error.name)) return error;
  const reason = `${error.name}: ${error.message}`;
  if (error.name === 'QuotaExceededError') return unavailable('storage-full', reason);
  return unavailable(error.name === 'VersionError' ? 'newer-release' : 'storage-blocked', reason);
}
