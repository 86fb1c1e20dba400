import { DEFAULT_SYSTEM } from '@tenace/domain';
import { gatherFiles, type PackFiles, PackNode, type PackSource, parsePack } from '@tenace/rules';
import { LRUCache } from 'lru-cache';
import { PARSED_SYSTEMS } from '../../generated/parsed-systems.ts';
import { BRIDGE } from '../facts/auction-facts.ts';
import { EDITION } from './pack-on.ts';

/** The fields that a file of a bidding system may have, beyond those of any pack. */
export const FILE_FIELDS = [
  'extends',
  'with',
  'without',
  'settings',
  'carding',
  'topic',
  'choice',
  'also_called',
  'requires',
  'replaces',
  'conflicts',
  'includes',
] as const;

const CORE = 'core';
const CONVENTIONS = 'conventions';

export const parseSystem = (files: PackFiles): PackSource => parsePack(BRIDGE, files, FILE_FIELDS);

/** A file's name without its folder and ending: the word for `with` and `without`. */
export const fileId = (file: string): string => file.replace(/^.*[\\/]|\.[^.]*$/g, '');

/** The items of one field, over all of a pack's files. */
export const itemsIn = (pack: PackSource, key: string): PackNode[] =>
  [...pack.files.values()].flatMap((file) => file.field(key)?.items() ?? []);

/** The built-in files of one release: the core, the conventions and the systems. Each is parsed when first needed. */
export class Library {
  readonly names: readonly string[];
  readonly systems: readonly string[];
  readonly conventions: readonly string[];
  /** In 0.1.0 there were no folders: every file was SAYC's. */
  readonly isFlat: boolean;
  readonly #parsed = new Map<string, PackSource>();

  readonly #parse: (names: readonly string[]) => PackSource;

  constructor(names: readonly string[], parse: (names: readonly string[]) => PackSource) {
    const folders = new Set(names.flatMap((name) => name.split('/').slice(0, -1)));
    this.names = names;
    this.#parse = parse;
    this.isFlat = folders.size === 0;
    this.systems = this.isFlat
      ? [DEFAULT_SYSTEM]
      : [...folders].filter((each) => each !== CORE && each !== CONVENTIONS);
    this.conventions = names.filter((name) => name.startsWith(`${CONVENTIONS}/`)).map(fileId);
  }

  get core(): PackSource {
    return this.#part(`${CORE}/`);
  }

  system(name: string): PackSource {
    return this.#part(this.isFlat ? '' : `${name}/`);
  }

  convention(id: string): PackSource {
    return this.#part(`${CONVENTIONS}/${id}.`);
  }

  #part(start: string): PackSource {
    const part = this.#parsed.get(start) ?? this.#parse(this.names.filter((name) => name.startsWith(start)));
    this.#parsed.set(start, part);
    return part;
  }
}

/** The build has already read this release's YAML, which would take longer than all the rest of loading. */
export const BUILT_IN_LIBRARY: Library = new Library(Object.keys(PARSED_SYSTEMS), (names) =>
  gatherFiles(
    new Map(
      names.map((file) => [
        file,
        PackNode.of(JSON.parse(PARSED_SYSTEMS[file] as string), { file, line: 1, column: 1 }),
      ]),
    ),
  ),
);

const libraryOf = (texts: PackFiles): Library =>
  new Library(Object.keys(texts), (names) =>
    parseSystem(Object.fromEntries(names.map((name) => [name, texts[name] as string]))),
  );

/** After an upgrade, every game in progress brings the same earlier edition. */
const EDITIONS = new LRUCache<string, Library>({ max: 3, memoMethod: (texts) => libraryOf(JSON.parse(texts)) });

/** A pack's own files, and the built-in ones that it rests on. */
export function splitEdition(files: PackFiles): { own: PackFiles; library: Library } {
  const entries = Object.entries(files);
  const edition = entries.flatMap(([name, text]) =>
    name.startsWith(EDITION) ? [[name.slice(EDITION.length), text]] : [],
  );
  return {
    own: Object.fromEntries(entries.filter(([name]) => !name.startsWith(EDITION))),
    library: edition.length > 0 ? EDITIONS.memo(JSON.stringify(Object.fromEntries(edition))) : BUILT_IN_LIBRARY,
  };
}
