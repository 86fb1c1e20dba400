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
  declarations.map((declaration, slot) => ({ ...declaration, slot }));

/** All that conditions know of a hand. Built once from the cards, then read-only. */
export class HandContext {
  readonly facts: readonly Fact[];
  /** One for each fact, in the same order. */
  readonly values: readonly FactValue[];

  constructor(facts: readonly Fact[], values: readonly FactValue[]) {
    this.facts = facts;
    this.values = values;
  }

  get(name: string): FactValue {
    const value = this.values[this.facts.findIndex((fact) => fact.name === name)];
    if (value === undefined) throw new RangeError(`There is no fact named "${name}".`);
    return value;
  }
}
