import { baseOf as builtInBase } from '@tenace/bidding';
import type { PackSource } from '@tenace/rules';

/** The built-in rules beneath a pack, with those of the conventions that are off. A pack that stands alone has none. */
export const baseOf = (own: PackSource): PackSource => builtInBase(own).base.whole;

/** The built-in files that give a rule's fields, the lowest layer first. */
export function layersOf(own: PackSource, id: string): string[] {
  const { base } = builtInBase(own);
  const isInUse = base.rules.has(id);
  return [...base.whole.files]
    .filter(([name]) => base.files.has(name) === isInUse)
    .filter(([, file]) =>
      file
        .field('rules')
        ?.list()
        .some((rule) => rule.required('id').text() === id),
    )
    .map(([name]) => name);
}
