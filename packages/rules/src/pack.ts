import { ConditionReader } from './condition-reader.ts';
import { ALWAYS, type RuleCondition } from './conditions.ts';
import type { Game } from './game.ts';
import { LIMITS, PackError, type Place, quote, tooManyRules } from './pack-error.ts';
import { type PackFields, PackNode } from './pack-node.ts';
import { fileBudget, parseFile } from './parse-file.ts';
import { type Rule, RuleSet } from './rule-set.ts';
import { FILE_FIELDS, PACK_FORMAT, RULE_FIELDS } from './schema.ts';

/** File name to YAML or JSON text. */
export type PackFiles = Readonly<Record<string, string>>;

/** A pack's files, parsed and gathered, before a game gives meaning to their words. */
export interface PackSource {
  /** By file name. */
  readonly files: PackFields;
  /** By name. */
  readonly conditions: PackFields;
  /** By id. */
  readonly rules: PackFields;
}

function addOnce(nodes: Map<string, PackNode>, what: string, key: string, node: PackNode, place: Place): void {
  const first = nodes.get(key)?.place;
  if (first) throw new PackError(place, `The ${what} ${quote(key)} is already used at ${first.file}:${first.line}.`);
  nodes.set(key, node);
}

function* parsed(texts: PackFiles): Generator<[string, PackNode]> {
  const budget = fileBudget();
  for (const name of Object.keys(texts).sort()) yield [name, parseFile(name, texts[name] ?? '', budget)];
}

export const gatherPack = (texts: PackFiles): PackSource => gatherFiles(parsed(texts));

/** Checks what holds for a pack of any game. */
export function gatherFiles(given: Iterable<readonly [name: string, file: PackNode]>): PackSource {
  const files = new Map<string, PackNode>();
  const conditions = new Map<string, PackNode>();
  const rules = new Map<string, PackNode>();
  for (const [name, file] of given) {
    if (!file.isMap) file.fail(`A pack's file starts with "format: ${PACK_FORMAT}".`);
    const format = file.required('format');
    if (format.number() !== PACK_FORMAT) format.fail(`This version reads only packs of format ${PACK_FORMAT}.`);
    files.set(name, file);
    for (const [key, node] of file.field('conditions')?.fields() ?? [])
      addOnce(conditions, 'name', key, node, node.keyPlace);
    for (const rule of file.field('rules')?.list() ?? []) {
      const id = rule.required('id');
      addOnce(rules, 'id', id.text(), rule, id.place);
      checkRuleCount(rules.size, rule);
    }
  }
  return { files, conditions, rules };
}

/** `extraFields` are those that the game allows at the top of a file. */
export function parsePack(game: Game, texts: PackFiles, extraFields: readonly string[] = []): PackSource {
  const source = gatherPack(texts);
  for (const file of source.files.values()) {
    file.field('game')?.word('game', [game.name]);
    file.fields([...Object.keys(FILE_FIELDS), ...extraFields]);
  }
  return source;
}

export function checkRuleCount(count: number, last: PackNode): void {
  if (count > LIMITS.rules) throw tooManyRules(last.place);
}

/** Loads one text or several files, whose rules have only the engine's own fields. Throws a PackError at a fault. */
export function loadPack(game: Game, files: PackFiles | string): RuleSet {
  const source = parsePack(game, typeof files === 'string' ? { pack: files } : files);
  const reader = new ConditionReader(game, source.conditions);
  reader.checkNames();
  const rules = [...source.rules].map(([id, node]): Rule => {
    const fields = node.fields(Object.keys(RULE_FIELDS));
    const when = fields.get('when');
    return {
      id,
      condition: when ? reader.read(when) : ALWAYS,
      outcome: fields.get('outcome')?.plain() ?? null,
      enabled: fields.get('enabled')?.boolean() ?? true,
      priority: fields.get('priority')?.number() ?? 0,
      dominanceGroup: fields.get('dominance_group')?.text(),
      description: fields.get('description')?.text(),
    };
  });
  return new RuleSet(rules);
}

/** A condition from one line of a pack's notation, such as `red 3-5, not joker`. */
export const parseCondition = (game: Game, phrase: string): RuleCondition =>
  new ConditionReader(game, new Map()).read(new PackNode(phrase, { file: 'condition', line: 1, column: 1 }));
