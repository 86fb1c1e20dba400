import { InputError } from '@tenace/domain';
import { causeOf } from './system-errors.ts';

/** Turns the system's refusal into a sentence. `action` is a verb, such as "read". */
export function fileError(action: string, path: string, error: unknown): InputError {
  return new InputError(`Cannot ${action} ${JSON.stringify(path)}: ${causeOf(error)}.`);
}

export function onFile<T>(action: string, path: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileError(action, path, error);
  }
}
