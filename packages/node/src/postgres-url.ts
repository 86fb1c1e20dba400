import { InputError } from '@tenace/domain';
import { causeOf } from './system-errors.ts';

// The URL holds a password, so no message repeats it.

export function checkedPostgresUrl(url: string): string {
  if (/^postgres(ql)?:\/\//.test(url)) return url;
  throw new InputError('The database URL must look like postgres://user:password@host/name.');
}

export function postgresCauseOf(error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ECONNREFUSED') return 'nothing answers at its host and port';
  if (code === 'ERR_INVALID_URL' || error instanceof URIError)
    return 'its URL is not valid (in a password, write / as %2F, # as %23, ? as %3F and % as %25)';
  return causeOf(error);
}
