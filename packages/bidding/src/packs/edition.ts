import type { SystemSource } from '@tenace/domain';
import type { PackFiles } from '@tenace/rules';
import { SYSTEMS } from '../../generated/systems.ts';
import { EDITION, packOn } from './pack-on.ts';

/** Every built-in file of this release. A game keeps them, so that a later release explains it in the same way. */
export const BUILT_IN_FILES: PackFiles = SYSTEMS;

/** The same system, but on an earlier edition of the built-in files. */
export function withEdition(source: SystemSource, edition: PackFiles): PackFiles {
  const own = typeof source === 'string' ? packOn(source) : source;
  return { ...Object.fromEntries(Object.entries(edition).map(([name, text]) => [EDITION + name, text])), ...own };
}
