import { type PackNode, type PackSource, quote } from '@tenace/rules';
import { distance } from 'fastest-levenshtein';
import { itemsIn, type Library } from './library.ts';

// Which conventions a pack plays, from the `with` and `without` of each layer beneath it and of its own files.

type Relation = 'also_called' | 'requires' | 'replaces' | 'conflicts' | 'includes';

export const related = (library: Library, id: string, relation: Relation): string[] =>
  itemsIn(library.convention(id), relation).map((node) => node.text());

/** A file without a topic is a part that other conventions include. */
export const isOnCard = (library: Library, id: string): boolean => itemsIn(library.convention(id), 'topic').length > 0;

const LONGEST_NAME = 60;
const MOST_SUGGESTIONS = 3;

function nearestNames(word: string, names: readonly string[]): string {
  const apart = (name: string): number => (word.length > 2 && name.includes(word) ? 0 : distance(word, name));
  const best = Math.min(...names.map(apart));
  const near = names.filter((name) => apart(name) <= best + 1).sort((a, b) => apart(a) - apart(b));
  return near.length > 0 ? ` Did you mean ${near.slice(0, MOST_SUGGESTIONS).map(quote).join(' or ')}?` : '';
}

/** The convention that a word names, in any letter case. `files` are other names that will do. */
export function conventionNamed(library: Library, node: PackNode, files: readonly string[] = []): string {
  if (files.includes(node.text())) return node.text();
  const word = node
    .text()
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
  if (library.conventions.includes(word) && isOnCard(library, word)) return word;
  const names = library.conventions.filter((id) => isOnCard(library, id));
  return (
    names.find((id) => related(library, id, 'also_called').includes(word)) ??
    node.fail(`Unknown convention ${quote(node.text())}.${nearestNames(word, [...names, ...files])}`)
  );
}

export const areRivals = (library: Library, a: string, b: string): boolean =>
  (['replaces', 'conflicts'] as const).some(
    (relation) => related(library, a, relation).includes(b) || related(library, b, relation).includes(a),
  );

/** What one layer switches on, each with the place that names it, and what it switches off. */
export interface Switches {
  readonly on: ReadonlyMap<string, PackNode>;
  readonly off: readonly string[];
}

export function switchesOf(library: Library, layer: PackSource, files: readonly string[] = []): Switches {
  const off = [...itemsIn(layer, 'without'), ...itemsIn(layer, 'replaces')].map((node) =>
    conventionNamed(library, node, files),
  );
  const on = new Map<string, PackNode>();
  for (const node of itemsIn(layer, 'with')) {
    const id = conventionNamed(library, node);
    const rival = [...on.keys()].find((other) => areRivals(library, id, other));
    if (rival) node.fail(`${quote(rival)} and ${quote(id)} cannot be played together: choose one.`);
    if (off.includes(id)) node.fail(`${quote(id)} is named in both "with" and "without".`);
    on.set(id, node);
  }
  return { on, off };
}

/** Of two rivals, the one named later stays. */
function withoutRivals(library: Library, named: readonly string[]): string[] {
  const kept: string[] = [];
  for (const id of named.toReversed()) if (!kept.some((later) => areRivals(library, id, later))) kept.unshift(id);
  return kept;
}

function refuseUnmet(library: Library, node: PackNode, id: string, needed: string, inUse: readonly string[]): never {
  const rival = inUse.find((other) => areRivals(library, needed, other));
  const why = rival ? `which ${quote(rival)} replaces` : 'which is switched off';
  return node.fail(`${quote(id)} requires ${quote(needed)}, ${why}.`);
}

/**
 * The conventions in use, each after those that it requires or includes. The last layer is the pack's own: what it
 * names must be playable, while an inherited convention goes quietly with the one that it requires.
 */
export function conventionsInUse(library: Library, layers: readonly Switches[]): string[] {
  let named = layers.reduce<string[]>(
    (ids, { on, off }) => [...ids.filter((id) => !on.has(id) && !off.includes(id)), ...on.keys()],
    [],
  );
  for (;;) {
    const inUse = withoutRivals(library, named);
    const lacks = (id: string): string | undefined =>
      related(library, id, 'requires').find((each) => !inUse.includes(each));
    const unmet = inUse.find(lacks);
    if (!unmet) return inOrder(library, inUse);
    const node = layers.at(-1)?.on.get(unmet);
    if (node) refuseUnmet(library, node, unmet, lacks(unmet) as string, inUse);
    named = named.filter((id) => id !== unmet);
  }
}

/** By name, so that the order of a `with` never matters. */
export function inOrder(library: Library, ids: readonly string[]): string[] {
  const beneath = (id: string): string[] => [
    ...[...related(library, id, 'requires'), ...related(library, id, 'includes')].flatMap(beneath),
    id,
  ];
  return [...new Set(ids.toSorted().flatMap(beneath))];
}

/** A pack's own file can declare these too. */
export function checkOwnRelations(library: Library, own: PackSource, inUse: readonly string[]): void {
  for (const node of itemsIn(own, 'requires')) {
    const id = conventionNamed(library, node);
    if (!inUse.includes(id)) refuseUnmet(library, node, node.place.file, id, inUse);
  }
  for (const node of itemsIn(own, 'conflicts')) {
    const id = conventionNamed(library, node);
    if (inUse.includes(id))
      node.fail(`${quote(node.place.file)} and ${quote(id)} cannot be played together: choose one.`);
  }
}
