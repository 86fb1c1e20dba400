import type { MenuFact, Outline } from '@tenace/authoring';
import type { Part } from '@tenace/rules/parts';
import { termWords } from '../condition-words.ts';
import { startingValue } from './schema.ts';

/** One thing that a condition can test, and the test that choosing it begins with. */
export interface MenuItem {
  /** Unique in the menu. */
  readonly key: string;
  readonly label: string;
  readonly group: string;
  readonly part: Part;
}

export const FORMULA = 'formula:';

export const leafKey = (name: string): string => `leaf:${name}`;

function testOf({ name, type, words }: MenuFact): Part {
  if (type === 'number') return { kind: 'range', facts: [name], min: 1 };
  return { kind: 'word', name, value: type === 'text' ? (words?.[0] ?? '') : undefined };
}

/** `naming` is the text in which a rule names its suit variables. M brings oM with it, and m brings om. */
export function menuOf({ vocabulary, names }: Outline, naming: string): MenuItem[] {
  const words = new Set(naming.match(/[A-Za-z]+/g)?.flatMap((word) => [word, `o${word}`]));
  const facts = vocabulary.facts.filter(({ variable }) => !variable || words.has(variable));
  return [
    ...facts.map((fact) => ({ key: fact.name, label: fact.label, group: fact.group, part: testOf(fact) })),
    ...vocabulary.leafKinds.map(({ name, label, argument }): MenuItem => {
      const part = { kind: 'leaf', name, argument: startingValue(argument ?? {}) } as const;
      return { key: leafKey(name), label, group: 'The hand', part };
    }),
    ...names.toSorted().map((name): MenuItem => {
      // A term with a dot belongs to one convention, or one part of natural bidding.
      const group = name.includes('.') ? 'Terms of single conventions' : 'Terms';
      return { key: name, label: termWords(name), group, part: { kind: 'word', name } };
    }),
    { key: FORMULA, label: 'a formula', group: facts[0]?.group ?? '', part: { kind: 'phrase', text: '' } },
  ];
}
