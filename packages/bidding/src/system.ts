import { type Auction, InputError, quoted, type SystemSource } from '@tenace/domain';
import {
  byPrecedence,
  ConditionReader,
  checkRuleCount,
  type PackFiles,
  PackNode,
  type PackSource,
  parsePack,
  unknownWord,
} from '@tenace/rules';
import { SYSTEMS } from '../generated/systems.ts';
import { BRIDGE } from './auction-facts.ts';
import { type BiddingRule, expandRule } from './bidding-rule.ts';
import { isNamedBy, type Pattern } from './call-notation.ts';
import { type Freezer, freezerOf } from './freezing.ts';
import { renamer } from './variables.ts';

/** The built-in systems' files, by system. */
export const BUILT_IN_SYSTEMS: ReadonlyMap<string, PackFiles> = new Map(Object.entries(SYSTEMS));

export const DEFAULT_SYSTEM = 'sayc';
export const DEFAULT_SYSTEM_NAME = 'SAYC';

/** Files in this folder of a pack stand in for the built-in system that it extends. */
const EDITION = '@edition/';

/** One file of a system. */
export interface Convention {
  /** The file's name without its folder and ending: the word for `without`. */
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly enabled: boolean;
  /** Its rules' ids. */
  readonly rules: readonly string[];
}

export interface LoadedRule {
  readonly rule: BiddingRule;
  readonly freeze: Freezer;
}

const endsWith = ({ steps }: Pattern, calls: Auction): boolean =>
  calls.every((call, index) => steps.at(index - calls.length)?.some((step) => step.calls.includes(call)) ?? true);

export class BiddingSystem {
  readonly conventions: readonly Convention[];
  /** Every rule with its suit variables expanded, in order of precedence. */
  readonly rules: readonly BiddingRule[];
  readonly #byEnding = new Map<string, readonly LoadedRule[]>();
  readonly #loaded = new Map<BiddingRule, LoadedRule>();

  constructor(conventions: readonly Convention[], rules: readonly BiddingRule[]) {
    this.conventions = conventions;
    this.rules = rules.toSorted(byPrecedence);
  }

  /** The enabled rules that the auction's last two calls do not rule out. */
  rulesAfter(auction: Auction): readonly LoadedRule[] {
    const ending = auction.slice(-2);
    const key = ending.join();
    const rules =
      this.#byEnding.get(key) ??
      this.rules
        .filter(
          ({ enabled, outcome: { patterns } }) =>
            enabled && (patterns.length === 0 || patterns.some((pattern) => endsWith(pattern, ending))),
        )
        .map((rule) => this.#load(rule));
    this.#byEnding.set(key, rules);
    return rules;
  }

  #load(rule: BiddingRule): LoadedRule {
    const loaded = this.#loaded.get(rule) ?? { rule, freeze: freezerOf(rule.condition) };
    this.#loaded.set(rule, loaded);
    return loaded;
  }
}

const FILE_FIELDS: readonly string[] = ['extends', 'without'];

const conventionId = (file: string): string => file.replace(/^.*[\\/]|\.[^.]*$/g, '');

const fieldInFiles = (pack: PackSource, key: string): PackNode[] =>
  [...pack.files.values()].flatMap((file) => file.field(key)?.items() ?? []);

function remembered<T>(make: (name: string) => T): (name: string) => T {
  const known = new Map<string, T>();
  return (name) => {
    if (!known.has(name)) known.set(name, make(name));
    return known.get(name) as T;
  };
}

const builtInPack = remembered((name) => parsePack(BRIDGE, BUILT_IN_SYSTEMS.get(name) ?? {}, FILE_FIELDS));

/** A pack laid over the system that it extends. A rule with a known id changes only the fields that it gives. */
function withBase(pack: PackSource, edition?: PackSource): PackSource {
  const [name] = fieldInFiles(pack, 'extends').map((node) => node.word('system', [...BUILT_IN_SYSTEMS.keys()]));
  if (name === undefined) return pack;
  const base = edition ?? builtInPack(name);
  const rules = new Map(base.rules);
  for (const [id, node] of pack.rules) {
    const known = base.rules.get(id);
    if (!known && !node.field('call'))
      throw unknownWord(node.required('id').place, 'rule (a new one needs a "call")', id, base.rules.keys());
    rules.set(id, new PackNode(new Map([...(known?.fields() ?? []), ...node.fields()]), node.place));
  }
  return {
    files: new Map([...[...base.files].map(([file, node]) => [`${name}/${file}`, node] as const), ...pack.files]),
    conditions: new Map([...base.conditions, ...pack.conditions]),
    rules,
  };
}

function conventionsOf(pack: PackSource): Convention[] {
  const ids = [...pack.files.keys()].map(conventionId);
  const off = fieldInFiles(pack, 'without').map((node) => node.word('convention', ids));
  return [...pack.files].map(([file, node]) => ({
    id: conventionId(file),
    name: node.field('name')?.text() ?? conventionId(file),
    description: node.field('description')?.text() ?? '',
    // A file cannot switch itself off, so it can take the name of the convention that it replaces.
    enabled: !off.includes(conventionId(file)) || node.field('without') !== undefined,
    rules: (node.field('rules')?.list() ?? []).map((rule) => rule.required('id').text()),
  }));
}

function checkRuleNames(node: PackNode, { outcome }: BiddingRule, pack: PackSource): void {
  for (const { rule } of outcome.patterns.flatMap((pattern) => pattern.steps.flat())) {
    if (rule !== undefined && ![...pack.rules.keys()].some((id) => isNamedBy(id, rule)))
      throw unknownWord(node.required('auction').place, 'rule', rule, pack.rules.keys());
  }
}

function build(own: PackSource, edition?: PackSource): BiddingSystem {
  const pack = withBase(own, edition);
  const conventions = conventionsOf(pack);
  const inUse = new Set(conventions.flatMap((convention) => (convention.enabled ? convention.rules : [])));
  const reader = new ConditionReader(BRIDGE, pack.conditions);
  reader.checkNames(renamer({ M: 'S', oM: 'H', m: 'D', om: 'C', x: 'S', y: 'H', z: 'D' }));
  const rules: BiddingRule[] = [];
  for (const [id, node] of pack.rules) {
    const expansions = expandRule(node, reader);
    const [first] = expansions;
    checkRuleNames(node, first ?? node.fail('There are not enough suits for so many variables.'), pack);
    rules.push(...(inUse.has(id) ? expansions : expansions.map((rule) => ({ ...rule, enabled: false }))));
    checkRuleCount(rules.length, node);
  }
  return new BiddingSystem(conventions, rules);
}

const builtInSystem = remembered((name) => build(builtInPack(name)));

/** The same system, but on an earlier edition of the built-in one. */
export function withEdition(source: SystemSource, edition: PackFiles): PackFiles {
  if (typeof source === 'string') return edition;
  return { ...Object.fromEntries(Object.entries(edition).map(([name, text]) => [EDITION + name, text])), ...source };
}

function loadFiles(files: PackFiles): BiddingSystem {
  const part = (isEdition: boolean): PackSource => {
    const entries = Object.entries(files).filter(([name]) => name.startsWith(EDITION) === isEdition);
    return parsePack(BRIDGE, Object.fromEntries(entries), FILE_FIELDS);
  };
  const edition = part(true);
  return build(part(false), edition.files.size > 0 ? edition : undefined);
}

/** A built-in system by name, or a pack's files. Throws a PackError that gives the place of the first fault. */
export function loadSystem(source: SystemSource): BiddingSystem {
  if (typeof source !== 'string') return loadFiles(source);
  if (BUILT_IN_SYSTEMS.has(source)) return builtInSystem(source);
  throw new InputError(
    `There is no built-in system ${quoted(source)}: use ${[...BUILT_IN_SYSTEMS.keys()].join(' or ')}.`,
  );
}
