import { BUILT_IN_SYSTEMS } from '@tenace/bidding';
import { gatherPack, type PackFiles, type PackSource } from '@tenace/rules';

/** The built-in system that a pack extends. A pack that stands alone has an empty one. */
export interface PackBase extends PackSource {
  readonly texts: PackFiles;
}

const BASES = new Map<string, PackBase>();

export function baseOf({ files }: PackSource): PackBase {
  const name = [...files.values()].flatMap((file) => file.field('extends')?.items() ?? [])[0]?.text() ?? '';
  const texts = BUILT_IN_SYSTEMS.get(name) ?? {};
  const base = BASES.get(name) ?? { ...gatherPack(texts), texts };
  BASES.set(name, base);
  return base;
}
