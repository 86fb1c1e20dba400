import type { PackNode, PackSource } from '@tenace/rules';
import type { Base } from './base.ts';
import { areRivals, isOnCard, related } from './conventions.ts';
import { fileId } from './library.ts';

/** One file of a system. */
export interface Chapter {
  /** The file's name without its folder and ending. For a convention, it is the word for `with` and `without`. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  /** Natural bidding, of the core or the system, cannot be switched off. */
  readonly origin: 'natural' | 'convention' | 'own';
  readonly enabled: boolean;
  /** The ids of the rules that it adds. */
  readonly rules: readonly string[];
}

/** A line of the convention card. */
export interface Convention extends Chapter {
  /** The part of the card, such as "Slams". */
  readonly topic: string;
  /** Rivals share this heading, and at most one of them is played. */
  readonly choice: string | undefined;
  readonly requires: readonly string[];
  /** Every convention that cannot be played with it. */
  readonly rivals: readonly string[];
}

const textOf = (file: PackNode, key: string): string | undefined => file.field(key)?.text();

const titled = (name: string, file: PackNode): Pick<Chapter, 'id' | 'name' | 'description'> => ({
  id: fileId(name),
  name: textOf(file, 'name') ?? fileId(name),
  description: textOf(file, 'description') ?? '',
});

const idsIn = (file: PackNode): string[] =>
  (file.field('rules')?.list() ?? []).map((rule) => rule.required('id').text());

/** A file cannot switch itself off, so it can take the name of the convention that it replaces. */
export const isOwnFileOn = (name: string, file: PackNode, off: readonly string[]): boolean =>
  !off.includes(fileId(name)) || file.field('without') !== undefined || file.field('replaces') !== undefined;

/** Every built-in convention, on or off, for a pack that extends a system. */
export function conventionsOf({ library, system, conventions, whole }: Base): Convention[] {
  const ids = system ? library.conventions.filter((id) => isOnCard(library, id)) : [];
  const added = (id: string): string[] =>
    [...library.convention(id).rules].flatMap(([rule, { place }]) =>
      whole.rules.get(rule)?.place.file === place.file ? rule : [],
    );
  return ids.flatMap((id) =>
    [...library.convention(id).files].map(([name, file]) => ({
      ...titled(name, file),
      origin: 'convention' as const,
      enabled: conventions.includes(id),
      rules: [id, ...related(library, id, 'includes')].flatMap(added),
      topic: textOf(file, 'topic') ?? '',
      choice: textOf(file, 'choice'),
      requires: related(library, id, 'requires'),
      rivals: ids.filter((other) => areRivals(library, id, other)),
    })),
  );
}

/** Natural bidding, where the core's and the system's files of one name make one chapter; then the rest. */
export function chaptersOf(base: Base, own: PackSource, off: readonly string[]): Chapter[] {
  const natural = new Map<string, Chapter>();
  for (const [name, file] of base.files) {
    if (name.startsWith('conventions/')) continue;
    const title = titled(name, file);
    const added = idsIn(file).filter((id) => base.rules.get(id)?.place.file === name);
    const rules = [...(natural.get(title.id)?.rules ?? []), ...added];
    if (rules.length > 0)
      natural.set(title.id, { ...title, origin: 'natural', enabled: !off.includes(title.id), rules });
  }
  const ownChapters = [...own.files].map(
    ([name, file]): Chapter => ({
      ...titled(name, file),
      origin: 'own',
      enabled: isOwnFileOn(name, file, off),
      rules: idsIn(file),
    }),
  );
  return [...natural.values(), ...conventionsOf(base), ...ownChapters];
}
