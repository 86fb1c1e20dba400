import { BUILT_IN_SYSTEMS, builtInSystem, InputError, quoted, type SystemSource } from '@tenace/domain';
import { ConditionReader, checkRuleCount, PackError, type PackNode, type PackSource, unknownWord } from '@tenace/rules';
import { BRIDGE } from '../facts/auction-facts.ts';
import { type Base, baseOf, changedRule, isUntouched } from './base.ts';
import { type BiddingRule, expandRule } from './bidding-rule.ts';
import { isNamedBy } from './call-notation.ts';
import { chaptersOf, isOwnFileOn } from './chapters.ts';
import { fileId, parseSystem, splitEdition } from './library.ts';
import { packOn } from './pack-on.ts';
import { kindsById } from './released.ts';
import { readCarding, readSettings } from './settings.ts';
import { BiddingSystem } from './system.ts';
import { renamer } from './variables.ts';

/** Reads each condition now, so that a fault in it shows on loading. */
const checked = (rules: readonly BiddingRule[]): readonly BiddingRule[] => rules.filter((rule) => rule.condition);

/** A fault in a built-in rule comes from what the pack has changed, so it is reported at `change`. */
function blaming<T>(change: PackNode, own: PackSource, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof PackError && !own.files.has(error.place.file)
      ? new PackError(change.place, error.reason)
      : error;
  }
}

/** The rules and kinds that an auction names must exist. */
function nameChecker(rules: ReadonlyMap<string, PackNode>): (node: PackNode, rule: BiddingRule) => void {
  const ids = [...rules.keys()];
  const kinds = new Set(
    [...rules.values()].flatMap((node) => node.field('kind')?.items() ?? []).map((kind) => kind.text()),
  );
  return (node, { outcome }) => {
    for (const { rule, kind } of outcome.patterns.flatMap((pattern) => pattern.steps.flat())) {
      if (rule !== undefined && !ids.some((id) => isNamedBy(id, rule)))
        throw unknownWord(node.required('auction').place, 'rule', rule, ids);
      if (kind !== undefined && !kinds.has(kind))
        throw unknownWord(node.required('auction').place, 'kind', kind, kinds);
    }
  };
}

/** The pack's rules, each with the fields of the built-in rule that it changes. */
function ownRules(own: PackSource, known: PackSource): Map<string, PackNode> {
  const entries = [...own.rules].map(([id, node]): [string, PackNode] => {
    const builtIn = known.rules.get(id);
    if (!builtIn && known.rules.size > 0 && !node.field('call'))
      throw unknownWord(node.required('id').place, 'rule (a new one needs a "call")', id, known.rules.keys());
    return [id, builtIn ? changedRule(builtIn, node, node) : node];
  });
  return new Map(entries);
}

/** A changed rule goes with its convention, unless the pack writes it whole or takes over its file. */
function isOwnRuleOn(id: string, own: PackSource, base: Base, off: readonly string[]): boolean {
  const node = own.rules.get(id) as PackNode;
  const { file } = node.place;
  if (!isOwnFileOn(file, own.files.get(file) as PackNode, off)) return false;
  const home = base.whole.rules.get(id)?.place.file;
  if (home === undefined || base.library.isFlat || fileId(home) === fileId(file)) return true;
  return Boolean(node.field('call') && node.field('auction')) || (base.rules.has(id) && !off.includes(fileId(home)));
}

function rulesOf(own: PackSource, base: Base, off: readonly string[]): BiddingRule[] {
  const known = own.rules.size + own.conditions.size > 0 ? base.whole : base;
  const changed = ownRules(own, known);
  const reader = new ConditionReader(BRIDGE, new Map([...known.conditions, ...own.conditions]), base.reader);
  if (own.conditions.size > 0) reader.checkNames(renamer({ M: 'S', oM: 'H', m: 'D', om: 'C', x: 'S', y: 'H', z: 'D' }));
  // The base's rules are shared, but for those that a changed condition reaches.
  const [, changedCondition] = [...own.conditions].find(([name]) => base.conditions.has(name)) ?? [];
  const rules: BiddingRule[] = [];
  const add = (expansions: readonly BiddingRule[], isOn: boolean): number =>
    rules.push(...(isOn ? expansions : expansions.map((rule) => rule.switchedOff())));
  for (const [id, node] of base.rules) {
    if (changed.has(id)) continue;
    add(
      changedCondition && !isUntouched(node, reader)
        ? blaming(changedCondition, own, () => checked(expandRule(node, reader)))
        : base.expanded(id),
      !off.includes(fileId(node.place.file)),
    );
  }
  const builtInCount = rules.length;
  const checkNames = nameChecker(new Map([...known.rules, ...changed]));
  for (const [id, node] of changed) {
    const expansions = blaming(node, own, () => checked(expandRule(node, reader, kindsById(id))));
    checkNames(node, expansions[0] as BiddingRule);
    checkRuleCount(add(expansions, isOwnRuleOn(id, own, base, off)) - builtInCount, node);
  }
  return rules;
}

function loadFiles(files: Readonly<Record<string, string>>): BiddingSystem {
  const { own: texts, library } = splitEdition(files);
  const own = parseSystem(texts);
  const { base, off } = baseOf(own, library);
  const headers = [...base.files.values(), ...own.files.values()];
  return new BiddingSystem({
    base: base.system,
    isFirstEdition: library.isFlat,
    settings: readSettings(headers),
    carding: readCarding(headers),
    rules: rulesOf(own, base, off),
    chapters: () => chaptersOf(base, own, off),
  });
}

const BUILT_IN = new Map<string, BiddingSystem>();

/** A built-in system by name, or a pack's files. Throws a PackError that gives the place of the first fault. */
export function loadSystem(source: SystemSource): BiddingSystem {
  if (typeof source !== 'string') return loadFiles(source);
  const name = builtInSystem(source);
  if (!name) throw new InputError(`There is no built-in system ${quoted(source)}: use ${BUILT_IN_SYSTEMS.join(', ')}.`);
  const system = BUILT_IN.get(name) ?? loadFiles(packOn(name));
  BUILT_IN.set(name, system);
  return system;
}
