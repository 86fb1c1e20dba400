import type { Outline } from '@tenace/authoring';
import { type Part, readWhen } from '@tenace/rules/parts';
import { spaced } from './words.ts';

/** `slams.sign-off` is "slams: sign off". */
export const termWords = (name: string): string => spaced(name).replace('.', ': ');

function rangeWords({ min, max }: Extract<Part, { kind: 'range' }>): string {
  if (max === undefined) return `${min}+`;
  if (min === undefined) return `at most ${max}`;
  return min === max ? `${min}` : `${min}–${max}`;
}

const argumentWords = (argument: unknown): string =>
  argument instanceof Object ? Object.values(argument).map(argumentWords).join(', ') : String(argument);

/** A condition, as a player would read it on a card. */
export function conditionWords({ names, vocabulary: { facts, leafKinds } }: Outline, when: unknown): string {
  const labelOf = (name: string): string | undefined => facts.find((fact) => fact.name === name)?.label;
  const nameWords = (name: string): string => labelOf(name) ?? termWords(name);

  function words(part: Part, isInner: boolean): string {
    switch (part.kind) {
      case 'range':
        return `${rangeWords(part)} ${part.facts.map(nameWords).join(' plus ')}`;
      case 'word':
        return part.value === undefined ? nameWords(part.name) : `${nameWords(part.name)} is ${part.value}`;
      case 'phrase':
        return part.text
          .replace(/[\w.]+/g, (name) => labelOf(name) ?? name)
          .replace('>=', '≥')
          .replace('<=', '≤');
      case 'leaf':
        return `${leafKinds.find(({ name }) => name === part.name)?.label ?? part.name} ${argumentWords(part.argument)}`;
      case 'not':
        return `not ${words(part.part, true)}`;
      default: {
        const joined = part.parts.map((each) => words(each, true)).join(part.kind === 'any' ? ' or ' : ' and ');
        return isInner && part.parts.length > 1 ? `(${joined})` : joined;
      }
    }
  }

  return words(readWhen(when, { names, facts }), false) || 'any hand';
}
