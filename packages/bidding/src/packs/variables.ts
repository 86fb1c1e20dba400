import { InputError, SUIT_NAMES, SUITS, type Suit } from '@tenace/domain';
import type { Rename } from '@tenace/rules';

/** As in bridge books: M is a major and oM the other one, m and om are the minors, and x, y and z any suits. */
export const VARIABLES = ['M', 'oM', 'm', 'om', 'x', 'y', 'z'] as const;
export type Variable = (typeof VARIABLES)[number];
export type Binding = Readonly<Partial<Record<Variable, Suit>>>;

export const isVariable = (word: string): word is Variable => (VARIABLES as readonly string[]).includes(word);

const CHOICES: Readonly<Record<Variable, readonly Suit[]>> = {
  M: ['S', 'H'],
  oM: ['S', 'H'],
  m: ['D', 'C'],
  om: ['D', 'C'],
  x: SUITS,
  y: SUITS,
  z: SUITS,
};
const OTHER: Readonly<Record<Suit, Suit>> = { S: 'H', H: 'S', D: 'C', C: 'D' };

/** Every way to give different suits to the variables. */
export function bindingsOf(variables: ReadonlySet<Variable>): Binding[] {
  let bindings: Binding[] = [{}];
  for (const variable of VARIABLES.filter((each) => variables.has(each))) {
    bindings = bindings.flatMap((binding) =>
      CHOICES[variable]
        .filter((suit) => !Object.values(binding).includes(suit))
        .map((suit) => ({ ...binding, [variable]: suit })),
    );
  }
  return bindings.map((binding) => ({
    ...(binding.M && { oM: OTHER[binding.M] }),
    ...(binding.m && { om: OTHER[binding.m] }),
    ...binding,
  }));
}

function nameOf(word: string, binding: Binding): string {
  if (!isVariable(word)) return word;
  const suit = binding[word];
  if (!suit) throw new InputError(`The suit ${word} must appear in the rule's auction, its call or its "for".`);
  return SUIT_NAMES[suit];
}

const RENAMERS = new Map<string, Rename>();

/** `partner.M.points` becomes `partner.hearts.points`. Equal bindings share one, so a named condition is read once. */
export function renamer(binding: Binding): Rename {
  const key = VARIABLES.map((variable) => binding[variable]).join();
  const rename: Rename = RENAMERS.get(key) ?? ((word) => word.replace(/[^.]+/g, (part) => nameOf(part, binding)));
  RENAMERS.set(key, rename);
  return rename;
}

/** `Four {M}` becomes `Four hearts`. */
export const fillIn = (text: string, binding: Binding): string =>
  text.replace(/\{(\w+)\}/g, (whole, word: string) =>
    isVariable(word) && binding[word] ? nameOf(word, binding) : whole,
  );
