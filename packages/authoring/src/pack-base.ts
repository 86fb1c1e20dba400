import { baseOf as builtInBase } from '@tenace/bidding';
import { BUILT_IN_FILES } from '@tenace/bidding/edition';
import type { PackFiles, PackSource } from '@tenace/rules';

/** The built-in rules beneath a pack, with those of the conventions that are off. A pack that stands alone has none. */
export interface PackBase extends PackSource {
  readonly texts: PackFiles;
}

export const baseOf = (own: PackSource): PackBase => ({ ...builtInBase(own).base.whole, texts: BUILT_IN_FILES });
