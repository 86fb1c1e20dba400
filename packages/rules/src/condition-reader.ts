import { AndCondition, NamedCondition, NotCondition, OrCondition, type RuleCondition } from './conditions.ts';
import type { Fact } from './facts.ts';
import type { Game } from './game.ts';
import { IsCondition, RangeCondition } from './leaves.ts';
import { LIMITS, type Measured, PackError, type Place, quote, SizeBudget, unknownWord } from './pack-error.ts';
import type { PackFields, PackNode } from './pack-node.ts';
import { type PhraseBuilder, PhraseReader, wordsIn } from './phrase.ts';

/** Turns a word in a pack into a fact's name. A game can use it to give its rules variables. */
export type Rename = (word: string) => string;

const AS_WRITTEN: Rename = (word) => word;

interface Scope {
  readonly rename: Rename;
  /** The named conditions being read, outermost first. */
  readonly path: readonly string[];
  readonly depth: number;
  /** Gathers the words that `rename` has changed, and what they became. */
  readonly renamed: Map<string, string>;
}

interface ReadName extends Measured<RuleCondition> {
  readonly renamed: ReadonlyMap<string, string>;
}

const CONDITIONS: Omit<PhraseBuilder<RuleCondition>, 'named' | 'fact'> = {
  joined: (joins, parts) => (joins === 'all' ? new AndCondition(parts) : new OrCondition(parts)),
  not: (part) => new NotCondition(part),
  is: (fact, value) => new IsCondition(fact, value),
  comparison({ terms, min, max, isNegated }) {
    const test = new RangeCondition(terms, min, max);
    return isNegated ? new NotCondition(test) : test;
  },
};

const WORDS = new WeakMap<PackNode, readonly string[]>();

/** Every word of a condition's phrases, and so every name that it can use. */
function wordsOf(node: PackNode): readonly string[] {
  const within = (part: PackNode): string[] => {
    if (typeof part.value === 'string') return wordsIn(part.value);
    return (part.isMap ? [...part.fields().values()] : part.isList ? part.list() : []).flatMap(within);
  };
  const words = WORDS.get(node) ?? [...new Set(within(node))];
  WORDS.set(node, words);
  return words;
}

/** Builds condition trees from a pack: a phrase, a list (all must hold), `all`, `any`, `not` or a game's leaf kind. */
export class ConditionReader {
  readonly #game: Game;
  readonly #facts: ReadonlyMap<string, Fact>;
  readonly #named: PackFields;
  readonly #budget = new SizeBudget(LIMITS.levels);
  /** A name is read once for each way to rename its own facts, so that rules share it. */
  readonly #known = new Map<string, ReadName[]>();
  readonly #beneath: ConditionReader | undefined;
  readonly #namedBeneath: PackFields;
  readonly #inherited = new Map<string, boolean>();

  /** A name that means the same as it does to the reader `beneath` is read once for them both. */
  constructor(game: Game, named: PackFields, beneath?: ConditionReader) {
    this.#game = game;
    this.#beneath = beneath;
    this.#namedBeneath = beneath ? beneath.#named : new Map();
    this.#facts = beneath ? beneath.#facts : new Map(game.facts.map((fact) => [fact.name, fact]));
    this.#named = named;
    for (const [name, node] of named) {
      if (this.#facts.has(name)) throw new PackError(node.keyPlace, `${quote(name)} is already the name of a fact.`);
    }
  }

  read(node: PackNode, rename: Rename = AS_WRITTEN): RuleCondition {
    return this.#read(node, { rename, path: [], depth: 0, renamed: new Map() });
  }

  /** Reads every named condition, so that a fault shows even in one that no rule uses. */
  checkNames(rename: Rename = AS_WRITTEN): void {
    for (const [name, node] of this.#named) {
      if (!this.#inherits(name)) this.#read(node, { rename, path: [name], depth: 0, renamed: new Map() });
    }
  }

  /** Whether a condition that is sound to the reader beneath means the same to this one. */
  readsAsBeneath(node: PackNode): boolean {
    return wordsOf(node).every((word) => !this.#namedBeneath.has(word) || this.#inherits(word));
  }

  #inherits(name: string): boolean {
    if (!this.#inherited.has(name)) {
      // A circular name meets this answer, and is refused when it is read.
      this.#inherited.set(name, false);
      const node = this.#namedBeneath.get(name);
      this.#inherited.set(name, node !== undefined && node === this.#named.get(name) && this.readsAsBeneath(node));
    }
    return this.#inherited.get(name) === true;
  }

  #readingsOf(name: string): ReadName[] {
    if (this.#beneath && this.#inherits(name)) return this.#beneath.#readingsOf(name);
    const readings = this.#known.get(name) ?? [];
    this.#known.set(name, readings);
    return readings;
  }

  #read(node: PackNode, outer: Scope): RuleCondition {
    const scope = { ...outer, depth: outer.depth + 1 };
    this.#budget.spend(typeof node.value === 'string' ? node.value.length + 2 : 4, scope.depth, node.place);
    if (node.isList) return new AndCondition(this.#parts(node, scope));
    if (node.isMap) {
      const parts = [...node.fields()].map(([key, argument]) => this.#keyed(key, argument, scope));
      return parts.length === 1 ? (parts[0] as RuleCondition) : new AndCondition(parts);
    }
    if (typeof node.value !== 'string') node.fail('Expected a condition.');
    return new PhraseReader<RuleCondition>(node.value, node.place, {
      ...CONDITIONS,
      named: (word, place) => this.#name(word, place, scope),
      fact: (word, place) => {
        const name = scope.rename(word);
        if (name !== word) scope.renamed.set(word, name);
        return this.#fact(name, place);
      },
    }).read();
  }

  #parts(node: PackNode, scope: Scope): RuleCondition[] {
    return node.list().map((item) => this.#read(item, scope));
  }

  #keyed(key: string, argument: PackNode, scope: Scope): RuleCondition {
    if (key === 'all') return new AndCondition(this.#parts(argument, scope));
    if (key === 'any') return new OrCondition(this.#parts(argument, scope));
    if (key === 'not') return new NotCondition(this.#read(argument, scope));
    const kinds = this.#game.leafKinds ?? [];
    const kind = kinds.find((each) => each.name === key);
    if (kind) return kind.read(argument);
    if (this.#facts.has(scope.rename(key))) {
      throw new PackError(argument.keyPlace, `Write a test of ${quote(key)} without a colon.`);
    }
    if (this.#named.has(key)) throw new PackError(argument.keyPlace, `Write the name ${quote(key)} without a colon.`);
    const valid = ['all', 'any', 'not', ...kinds.map((each) => each.name)];
    throw unknownWord(argument.keyPlace, 'kind of condition', key, valid);
  }

  #name(word: string, place: Place, scope: Scope): RuleCondition | undefined {
    const node = this.#named.get(word);
    if (!node) return undefined;
    const path = [...scope.path, word];
    if (scope.path.includes(word))
      throw new PackError(place, `The name ${quote(word)} is circular: ${path.join(' → ')}.`);
    const earlier = this.#readingsOf(word).find(({ renamed }) =>
      [...renamed].every(([written, name]) => scope.rename(written) === name),
    );
    const read = earlier ?? this.#readName(word, node, { ...scope, path, renamed: new Map() });
    for (const [written, name] of read.renamed) scope.renamed.set(written, name);
    return earlier ? this.#budget.reuse(earlier, scope.depth, place) : read.value;
  }

  #readName(word: string, node: PackNode, scope: Scope): ReadName {
    const measured = this.#budget.measure(scope.depth, () => new NamedCondition(word, this.#read(node, scope)));
    const read = { ...measured, renamed: scope.renamed };
    this.#readingsOf(word).push(read);
    return read;
  }

  #fact(name: string, place: Place): Fact {
    const fact = this.#facts.get(name);
    if (!fact) throw unknownWord(place, 'fact', name, [...this.#facts.keys(), ...this.#named.keys()]);
    return fact;
  }
}
