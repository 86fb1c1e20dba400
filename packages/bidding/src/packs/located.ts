import { InputError } from '@tenace/domain';
import type { PackNode } from '@tenace/rules';

/** Runs one of the domain's parsers, and gives its complaint a place in the pack. */
export function located<T>(node: PackNode, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (error instanceof InputError) node.fail(error.message);
    throw error;
  }
}
