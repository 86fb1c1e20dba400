import type { MenuFact, Outline } from '@tenace/authoring';
import { spaced } from '../words.ts';
import type { Part } from './parts.ts';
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
  return type === 'boolean' ? { kind: 'word', name } : { kind: 'phrase', text: `${name} = ${words?.[0] ?? ''}` };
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
    ...names.map(
      (name): MenuItem => ({ key: name, label: spaced(name), group: 'Terms', part: { kind: 'word', name } }),
    ),
    { key: FORMULA, label: 'a formula', group: 'Terms', part: { kind: 'phrase', text: '' } },
  ];
}
