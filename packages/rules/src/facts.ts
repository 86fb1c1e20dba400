/** Numbers are whole. A list can be read only by a game's own leaf kinds. */
export type FactType = 'number' | 'boolean' | 'text' | 'list';
export type FactValue = number | boolean | string | readonly number[];

export interface FactDeclaration {
  /** The word that packs use. */
  readonly name: string;
  readonly type: FactType;
  /** Its name in plain English. */
  readonly label: string;
  /** The values that a text fact can take. */
  readonly words?: readonly string[];
}

export interface Fact extends FactDeclaration {
  /** Its place among a context's values. */
  readonly slot: number;
}

export const declareFacts = <D extends FactDeclaration>(declarations: readonly D[]): (D & Fact)[] =>
  declarations.map((declaration, slot) => Object.assign({}, declaration, { slot }));

function fits({ type, words }: Fact, value: unknown): boolean {
  if (type === 'number') return Number.isInteger(value);
  if (type === 'text') return typeof value === 'string' && (words?.includes(value) ?? true);
  return type === 'list' ? Array.isArray(value) : typeof value === 'boolean';
}

/** All that conditions know of a hand. Built once from the cards, then read-only. */
export class HandContext {
  readonly facts: readonly Fact[];
  /** One for each fact, in the same order. */
  readonly values: readonly FactValue[];

  constructor(facts: readonly Fact[], values: readonly FactValue[]) {
    this.facts = facts;
    this.values = values;
  }

  /** The careful way to build one: values go by name, and are checked, copied and frozen. */
  static of(facts: readonly Fact[], byName: Readonly<Record<string, FactValue>>): HandContext {
    const values = facts.map((fact) => {
      const value = byName[fact.name] as FactValue;
      if (!fits(fact, value)) {
        throw new TypeError(`The ${fact.type} fact "${fact.name}" cannot be ${JSON.stringify(value)}.`);
      }
      return typeof value === 'object' ? Object.freeze([...value]) : value;
    });
    return Object.freeze(new HandContext(facts, Object.freeze(values)));
  }

  get(name: string): FactValue {
    const value = this.values[this.facts.findIndex((fact) => fact.name === name)];
    if (value === undefined) throw new RangeError(`There is no fact named "${name}".`);
    return value;
  }
}
