import type { FactDeclaration } from './facts.ts';
import { PackError, type Place } from './pack-error.ts';
import { type Comparison, JOINTS, type Joining, PhraseReader } from './phrase.ts';

// Reads a condition into plain data, for a form to change, and writes it back.

/** A condition as it is written. A comparison that is no plain range stays a `phrase`. */
export type Part =
  | Group
  | { readonly kind: 'not'; readonly part: Part }
  | { readonly kind: 'range'; readonly facts: readonly string[]; readonly min?: number; readonly max?: number }
  | { readonly kind: 'word'; readonly name: string; readonly value?: string | undefined }
  | { readonly kind: 'leaf'; readonly name: string; readonly argument: unknown }
  | { readonly kind: 'phrase'; readonly text: string };

export interface Group {
  readonly kind: Joining;
  readonly parts: readonly Part[];
}

/** What a reader knows of a pack's words. Any other word is taken for a number's name, so that nothing is dropped. */
export interface Words {
  readonly facts: readonly FactDeclaration[];
  /** Of the named conditions. */
  readonly names: readonly string[];
}

/** A longer condition reads better as a list. */
const LONGEST_PHRASE = 70;

const NOWHERE: Place = { file: '', line: 1, column: 1 };

const bound = (limit: number): number | undefined => (Number.isFinite(limit) ? limit : undefined);

function comparisonPart({ terms, min, max, isNegated, text }: Comparison): Part {
  if (isNegated || terms.some(({ times }) => times !== 1)) return { kind: 'phrase', text };
  return { kind: 'range', facts: terms.map(({ fact }) => fact.name), min: bound(min), max: bound(max) };
}

/** A group in one of its own kind adds nothing. */
const grouped = (kind: Group['kind'], parts: readonly Part[]): Group => ({
  kind,
  parts: parts.flatMap((part) => (part.kind === kind ? part.parts : part)),
});

/** Undefined for a text that the engine cannot read. */
function parsed(text: string, { facts, names }: Words): Part | undefined {
  try {
    return new PhraseReader<Part>(text, NOWHERE, {
      isDraft: true,
      named: (name) => (names.includes(name) ? { kind: 'word', name } : undefined),
      fact: (name) => ({ name, label: name, type: 'number', slot: 0, ...facts.find((fact) => fact.name === name) }),
      joined: grouped,
      not: (part) => ({ kind: 'not', part }),
      is: ({ name }, value) => ({ kind: 'word', name, value }),
      comparison: comparisonPart,
    }).read();
  } catch (error) {
    if (error instanceof PackError) return undefined;
    throw error;
  }
}

function readKeyed(name: string, argument: unknown, words: Words): Part {
  if (name === 'not') return { kind: 'not', part: readPart(argument, words) };
  if (name !== 'all' && name !== 'any') return { kind: 'leaf', name, argument };
  return grouped(
    name,
    [argument ?? []].flat().map((item) => readPart(item, words)),
  );
}

function readPart(value: unknown, words: Words): Part {
  if (typeof value !== 'object' || value === null) {
    const text = String(value ?? '');
    return parsed(text, words) ?? { kind: 'phrase', text };
  }
  const parts = Array.isArray(value)
    ? value.map((item) => readPart(item, words))
    : Object.entries(value).map(([name, argument]) => readKeyed(name, argument, words));
  return parts.length === 1 ? (parts[0] as Part) : grouped('all', parts);
}

/** A rule's `when`, as YAML gives it. It never fails: what cannot be read stays a `phrase`. */
export function readWhen(when: unknown, words: Words): Group {
  const part = readPart(when ?? [], words);
  return part.kind === 'any' ? part : grouped('all', [part]);
}

function rangeValue({ facts, min, max }: Extract<Part, { kind: 'range' }>): string | string[] {
  const sum = facts.join(' + ');
  if (min === undefined) return max === undefined ? sum : `${sum} <= ${max}`;
  if (max === undefined) return `${sum} >= ${min}`;
  if (min === max) return `${sum} = ${min}`;
  // The dash of a range cannot stand beside a minus sign.
  return min < 0 || max < 0 ? [`${sum} >= ${min}`, `${sum} <= ${max}`] : `${sum} ${min}-${max}`;
}

/** Whether a text can stand in a longer phrase, and be read back as the one test that it is. */
function isOneTest(text: string, words: Words): boolean {
  const part = parsed(text, words);
  return part !== undefined && part.kind !== 'not' && !('parts' in part);
}

/** `level` is the loosest of the joints that a phrase may use here. Where none will do, the value is a tree. */
function writePart(part: Part, level: number, words: Words): unknown {
  switch (part.kind) {
    case 'word':
      return part.value === undefined ? part.name : `${part.name} = ${part.value}`;
    case 'range':
    case 'phrase': {
      const value = part.kind === 'range' ? rangeValue(part) : part.text;
      return level > 0 && typeof value === 'string' && !isOneTest(value, words) ? [value] : value;
    }
    case 'leaf':
      return { [part.name]: part.argument };
    case 'not': {
      const inner = part.part.kind === 'not' ? undefined : writePart(part.part, JOINTS.length, words);
      return typeof inner === 'string' ? `not ${inner}` : { not: writePart(part.part, 0, words) };
    }
    default:
      return groupValue(part, level, words);
  }
}

function groupValue({ kind, parts }: Group, level: number, words: Words): unknown {
  const at = JOINTS.findIndex(({ joins }, index) => index >= level && joins === kind);
  const word = JOINTS[at]?.word;
  const pieces = word ? parts.map((part) => writePart(part, at + 1, words)) : [];
  const phrase = pieces.every((piece) => typeof piece === 'string')
    ? pieces.join(word === ',' ? ', ' : ` ${word} `)
    : '';
  if (phrase && phrase.length <= LONGEST_PHRASE) return phrase;
  // Only the outermost call needs the tree; the others need only know that there is no phrase.
  const items = level === 0 ? parts.map((part) => writePart(part, 0, words)) : [];
  return kind === 'all' ? items : { any: items };
}

/** The plainest way to write the tree in a pack. Undefined for a rule that takes every hand. */
export const writeWhen = (group: Group, words: Words): unknown =>
  group.kind === 'all' && group.parts.length === 0 ? undefined : writePart(group, 0, words);
