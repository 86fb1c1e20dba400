import { InputError } from '@tenace/domain';

const CAUSES: ReadonlyMap<string, string> = new Map([
  ['ENOENT', 'there is no such file or folder'],
  ['ENOTDIR', 'part of the path is a file, not a folder'],
  ['EISDIR', 'it is a folder, not a file'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['ENOSPC', 'the disk is full'],
]);

/** Turns the system's refusal into a sentence. `action` is a verb, such as "read". */
export function fileError(action: string, path: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`Cannot ${action} ${JSON.stringify(path)}: ${CAUSES.get(code) ?? message}.`);
}

export function onFile<T>(action: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(action, path, error);
  }
}
