import { BUILT_IN_FILES } from '@tenace/bidding/edition';
import { InputError } from '@tenace/domain';
import { gatherPack, PackError, type PackFiles, type PackSource } from '@tenace/rules';
import { Document, isMap, isNode, isScalar, isSeq, type Pair, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { asPattern } from './calls-so-far.ts';
import { type CardEdit, editCard } from './edit-card.ts';
import { baseOf, layersOf } from './pack-base.ts';
import { changeFile, deleteEntry, homeFile, isSame, print, read, ruleIn, setHeading } from './pack-documents.ts';

export type PackEdit =
  /** The whole rule as YAML. A new id adds a rule. */
  | { readonly kind: 'rule'; readonly id: string; readonly text: string }
  | { readonly kind: 'fields'; readonly id: string; readonly fields: Readonly<Record<string, unknown>> }
  /** A named condition, written as a rule's `when` is. */
  | { readonly kind: 'condition'; readonly id: string; readonly text: string }
  /** Deletes the pack's own rule, or its changes to one of the base. */
  | { readonly kind: 'remove'; readonly id: string }
  | CardEdit
  | { readonly kind: 'card'; readonly edits: readonly CardEdit[] }
  | { readonly kind: 'name'; readonly name: string }
  | { readonly kind: 'file'; readonly id: string; readonly text: string };

/** Why a pack or an edit was refused. `field` is the edited rule's field that holds the fault. */
export interface Fault {
  readonly reason: string;
  readonly field?: string | undefined;
  readonly line?: number | undefined;
}

class MissingField extends InputError {
  readonly field: string;

  constructor(field: string) {
    super(`The rule needs its ${field}.`);
    this.field = field;
  }
}

/** A rule that changes one of the base cannot drop a field, but it can give the value that stands for none. */
const UNSET: Readonly<Record<string, unknown>> = {
  auction: [],
  when: [],
  may: { any: [] },
  for: [],
  prefer: ['longer', 'higher'],
  forcing: 'none',
  alert: false,
  shares: false,
  to_play: false,
  kind: [],
  reading: false,
  priority: 'own',
  enabled: true,
};

const keyOf = (pair: Pair): string => String(pair.key);

/** The fields that one file gives a rule, with their comments, and with aliases written out to stand alone. */
function pairsIn(text: string | undefined, id: string): Pair[] {
  const document = read(text);
  const rule = ruleIn(document, id);
  if (!rule) return [];
  visit(rule, { Alias: (_, alias) => document.createNode(alias.resolve(document)?.toJS(document)) });
  return rule.items;
}

const latestOf = (pairs: readonly Pair[]): Pair[] => [...new Map(pairs.map((pair) => [keyOf(pair), pair])).values()];

const builtInPairs = (own: PackSource, id: string): Pair[] =>
  latestOf(layersOf(own, id).flatMap((file) => pairsIn(BUILT_IN_FILES[file], id)));

/** The file that holds a rule or a condition, or that would hold a new one. */
const fileFor = (files: PackFiles, among: 'rules' | 'conditions', id: string): string =>
  gatherPack(files)[among].get(id)?.place.file ?? homeFile(files);

/** One rule as it stands, with the fields of every layer and of the pack together, as YAML. */
export function ruleText(files: PackFiles, id: string): string {
  const own = pairsIn(files[fileFor(files, 'rules', id)], id);
  const document = new Document({});
  (document.contents as YAMLMap).items = latestOf([...builtInPairs(gatherPack(files), id), ...own]);
  return print(document);
}

/** A named condition as it stands, as the YAML of a rule's `when`. */
export function conditionText(files: PackFiles, name: string): string {
  const own = gatherPack(files);
  const node = own.conditions.get(name) ?? baseOf(own).conditions.get(name);
  return print(new Document({ when: node?.plain() }));
}

function removeRule(document: Document, id: string): void {
  const rule = ruleIn(document, id);
  if (!rule) return;
  const rules = document.get('rules') as YAMLSeq;
  rules.items = rules.items.filter((each) => each !== rule);
  if (rules.items.length === 0) document.delete('rules');
}

function readFields(text: string): Document {
  const document = read(text);
  const [error] = document.errors;
  if (error) throw new InputError(`This is not valid YAML. ${error.message.split('\n')[0]?.replace(/:$/, '')}.`);
  if (!isMap(document.contents)) throw new InputError('Write the rule as fields, as in "priority: 300".');
  return document;
}

function readRule(id: string, text: string): Document {
  const document = readFields(text);
  if (String(document.get('id')) !== id) throw new InputError(`The rule must keep the line "id: ${id}".`);
  const auction = document.get('auction', true);
  for (const each of isSeq(auction) ? auction.items : [auction])
    if (isScalar(each) && typeof each.value === 'string') each.value = asPattern(each.value);
  return document;
}

/** What the edited rule says that the base's does not. */
function differences(edited: Document, known: Readonly<Record<string, unknown>>, knownPairs: readonly Pair[]): Pair[] {
  const values: Record<string, unknown> = edited.toJS();
  const notes = (pair: Pair | undefined): unknown =>
    [pair?.key, pair?.value].map((node) => isNode(node) && [node.commentBefore, node.comment]);
  const isNoted = (pair: Pair): boolean =>
    !isSame(notes(pair), notes(knownPairs.find((each) => keyOf(each) === keyOf(pair))));
  const changed = (edited.contents as YAMLMap).items.filter((pair) => {
    const key = keyOf(pair);
    if (!(key in known)) return !isSame(values[key], UNSET[key]);
    return key === 'id' || !isSame(values[key], known[key]) || isNoted(pair);
  });
  const dropped = Object.keys(known).filter((key) => !(key in values));
  const needed = dropped.find((key) => !(key in UNSET));
  if (needed) throw new MissingField(needed);
  return [...changed, ...dropped.map((key) => edited.createPair(key, UNSET[key]))];
}

function setRule(files: PackFiles, id: string, edited: Document): PackFiles {
  const own = gatherPack(files);
  const base = baseOf(own);
  const known = base.rules.get(id)?.plain() as Record<string, unknown> | undefined;
  if (base.rules.size > 0 && !edited.has('call')) throw new MissingField('call');
  const pairs = known ? differences(edited, known, builtInPairs(own, id)) : (edited.contents as YAMLMap).items;
  return changeFile(files, fileFor(files, 'rules', id), (document) => {
    if (known && pairs.length === 1) return removeRule(document, id);
    if (!ruleIn(document, id)) {
      if (!document.has('rules')) document.set('rules', document.createNode([]));
      document.addIn(['rules'], document.createNode({ id }));
    }
    (ruleIn(document, id) as YAMLMap).items = pairs;
  });
}

function setFields(files: PackFiles, id: string, fields: Readonly<Record<string, unknown>>): PackFiles {
  const rule = read(ruleText(files, id));
  for (const [key, value] of Object.entries(fields)) rule.set(key, value);
  return setRule(files, id, rule);
}

function setCondition(files: PackFiles, name: string, edited: Document): PackFiles {
  const when = edited.toJS().when ?? [];
  const known = baseOf(gatherPack(files)).conditions.get(name)?.plain();
  const change = (document: Document): void => {
    document.setIn(['conditions', name], document.createNode(when));
    if (isSame(when, known)) deleteEntry(document, 'conditions', name);
  };
  return changeFile(files, fileFor(files, 'conditions', name), change);
}

/** The files after one edit, with their comments kept. They are not yet checked: load them for that. */
export function editPack(files: PackFiles, edit: PackEdit): PackFiles {
  switch (edit.kind) {
    case 'rule':
      return setRule(files, edit.id, readRule(edit.id, edit.text));
    case 'condition':
      return setCondition(files, edit.id, readFields(edit.text));
    case 'fields':
      return setFields(files, edit.id, edit.fields);
    case 'remove':
      return changeFile(files, fileFor(files, 'rules', edit.id), (document) => removeRule(document, edit.id));
    case 'name':
      return changeFile(files, homeFile(files), (document) => setHeading(document, 'name', edit.name));
    case 'file':
      return { ...files, [edit.id]: edit.text };
    case 'card':
      return edit.edits.reduce(editCard, files);
    default:
      return editCard(files, edit);
  }
}

/** Says where the refusal of `files` belongs, when the rule `id` is the one being edited. */
export function faultOf(error: unknown, files: PackFiles, id?: string): Fault {
  if (error instanceof MissingField) return { reason: error.message, field: error.field };
  if (!(error instanceof PackError)) return { reason: (error as Error).message };
  const { file, line } = error.place;
  const text = id === undefined ? '' : (files[file] ?? '');
  const lineEnd = text.split('\n', line).join('\n').length;
  const rule = ruleIn(read(text), id ?? '');
  const pair = rule?.items.findLast(({ key }) => isNode(key) && (key.range?.[0] ?? 0) <= lineEnd);
  const isInside = lineEnd <= (rule?.range?.[2] ?? 0);
  return { reason: error.reason, line, field: pair && isInside ? keyOf(pair) : undefined };
}
