import { builtInSystem, DEFAULT_SYSTEM } from '@tenace/domain';
import { ConditionReader, type PackFields, PackNode, type PackSource, quote, unknownWord } from '@tenace/rules';
import { LRUCache } from 'lru-cache';
import { BRIDGE } from '../facts/auction-facts.ts';
import { type BiddingRule, expandRule } from './bidding-rule.ts';
import { checkOwnRelations, conventionsInUse, switchesOf } from './conventions.ts';
import { BUILT_IN_LIBRARY, fileId, itemsIn, type Library } from './library.ts';
import { RELEASED_FILES } from './released.ts';

/** A rule with a known id changes only the fields that it gives. */
export const changedRule = (known: PackNode, change: PackNode, { place }: PackNode = known): PackNode =>
  new PackNode(new Map([...known.fields(), ...change.fields()]), place);

/** Whether a rule of the layer beneath needs no reading again: no named condition that it reaches has changed. */
export const isUntouched = (rule: PackNode, reader: ConditionReader): boolean =>
  [rule.field('when'), rule.field('may')].every((condition) => !condition || reader.readsAsBeneath(condition));

function hasSameFields(one: PackNode, other: PackNode | undefined): boolean {
  if (one === other) return true;
  const fields = [...one.fields()];
  return other?.fields().size === fields.length && fields.every(([name, value]) => other.field(name) === value);
}

/** Layers laid one over another. A change to a rule that no lower layer has is left out. */
function merged(layers: readonly PackSource[]): PackSource {
  const rules = new Map<string, PackNode>();
  for (const [id, node] of layers.flatMap((layer) => [...layer.rules])) {
    const known = rules.get(id);
    if (known || node.field('call')) rules.set(id, known ? changedRule(known, node) : node);
  }
  return {
    files: new Map(layers.flatMap((layer) => [...layer.files])),
    conditions: new Map(layers.flatMap((layer) => [...layer.conditions])),
    rules,
  };
}

/** The built-in rules beneath a pack: the core, a system and its conventions. Packs with the same card share one. */
export class Base implements PackSource {
  readonly library: Library;
  /** The built-in system; none for a pack that stands alone. */
  readonly system: string | undefined;
  /** The conventions in use. */
  readonly conventions: readonly string[];
  readonly files: PackFields;
  readonly conditions: PackFields;
  /** By id. A rule's place is in the file that first gives it. */
  readonly rules: PackFields;
  readonly reader: ConditionReader;
  readonly #usual: Base | undefined;
  readonly #expanded = new Map<string, readonly BiddingRule[]>();
  #whole: PackSource | undefined;

  /** `usual` is the system with its own card, whose rules this one shares where they are the same. */
  constructor(library: Library, system: string | undefined, conventions: readonly string[], usual?: Base) {
    this.library = library;
    this.system = system;
    this.conventions = conventions;
    const source = merged([...layersOf(library, system), ...conventions.map((id) => library.convention(id))]);
    this.files = source.files;
    this.conditions = source.conditions;
    this.rules = source.rules;
    this.reader = new ConditionReader(BRIDGE, source.conditions, usual?.reader);
    this.#usual = usual;
  }

  /** With the rules and conditions of the conventions that are off, which a pack may still name. */
  get whole(): PackSource {
    if (this.#whole) return this.#whole;
    const { library, system, conventions } = this;
    const off = system ? library.conventions.filter((id) => !conventions.includes(id)) : [];
    const dormant = merged(off.map((id) => library.convention(id)));
    this.#whole = {
      files: new Map([...this.files, ...dormant.files]),
      conditions: new Map([...dormant.conditions, ...this.conditions]),
      rules: new Map([...dormant.rules, ...this.rules]),
    };
    return this.#whole;
  }

  expanded(id: string): readonly BiddingRule[] {
    const rules = this.#expanded.get(id) ?? this.#expand(id, this.rules.get(id) as PackNode);
    this.#expanded.set(id, rules);
    return rules;
  }

  #expand(id: string, node: PackNode): readonly BiddingRule[] {
    const usual = this.#usual;
    const isShared = usual && hasSameFields(node, usual.rules.get(id)) && isUntouched(node, this.reader);
    return isShared ? usual.expanded(id) : expandRule(node, this.reader);
  }
}

function systemExtended(library: Library, pack: PackSource): string | undefined {
  const names = itemsIn(pack, 'extends').map((node) => {
    const name = library.systems.find((each) => each === (builtInSystem(node.text()) ?? node.text()));
    if (!name) throw unknownWord(node.place, 'system', node.text(), library.systems);
    return { name, node };
  });
  const [first] = names;
  const other = names.find(({ name }) => name !== first?.name);
  other?.node.fail(`A pack extends one system, but this names ${quote(first?.name ?? '')} and ${quote(other.name)}.`);
  return first?.name;
}

/** The core first, then each system that the next one extends. */
function layersOf(library: Library, system: string | undefined): PackSource[] {
  if (system === undefined) return [];
  const own = library.system(system);
  const beneath = systemExtended(library, own);
  return [...(beneath ? layersOf(library, beneath) : [library.core]), own];
}

interface Bases {
  /** Each system with its own card. These stay, since all the others share their rules. */
  readonly usual: Map<string | undefined, Base>;
  readonly recent: LRUCache<string, Base>;
}

const BASES = new WeakMap<Library, Bases>();

function sharedBase(library: Library, system: string | undefined, conventions: readonly string[]): Base {
  const bases: Bases = BASES.get(library) ?? { usual: new Map(), recent: new LRUCache({ max: 12 }) };
  BASES.set(library, bases);
  const usualCard = (): readonly string[] =>
    conventionsInUse(
      library,
      layersOf(library, system).map((layer) => switchesOf(library, layer)),
    );
  const usual = bases.usual.get(system) ?? new Base(library, system, usualCard());
  bases.usual.set(system, usual);
  if (usual.conventions.join() === conventions.join()) return usual;
  const key = [system, ...conventions].join();
  const base = bases.recent.get(key) ?? new Base(library, system, conventions, usual);
  bases.recent.set(key, base);
  return base;
}

/** The names, other than conventions, that a pack may give in `without`. */
function filesToSwitch(library: Library, system: string | undefined, own: PackSource): string[] {
  const released = library.isFlat ? library.names.map(fileId) : RELEASED_FILES;
  return [...[...own.files.keys()].map(fileId), ...(system === DEFAULT_SYSTEM ? released : [])];
}

function refuseCoreSwitch(own: PackSource, layers: readonly PackSource[], files: readonly string[]): void {
  const natural = ['core', ...layers.flatMap((layer) => [...layer.files.keys()].map(fileId))];
  const node = itemsIn(own, 'without').find((each) => natural.includes(each.text()) && !files.includes(each.text()));
  node?.fail(`${quote(node.text())} is natural bidding, not a convention, so it cannot be switched off.`);
}

/** The base that a pack's `extends`, `with` and `without` choose, and all that its `without` names. */
export function baseOf(own: PackSource, library: Library = BUILT_IN_LIBRARY): { base: Base; off: readonly string[] } {
  const system = systemExtended(library, own);
  if (!system) itemsIn(own, 'with')[0]?.fail('A pack can name conventions only when it "extends" a built-in system.');
  const layers = layersOf(library, system);
  const files = filesToSwitch(library, system, own);
  refuseCoreSwitch(own, layers, files);
  const switches = switchesOf(library, own, files);
  const conventions = conventionsInUse(library, [...layers.map((layer) => switchesOf(library, layer)), switches]);
  checkOwnRelations(library, own, conventions);
  return { base: sharedBase(library, system, conventions), off: switches.off };
}
