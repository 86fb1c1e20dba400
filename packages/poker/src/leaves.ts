import { RANKS } from '@tenace/domain';
import { type Fact, type JsonSchema, LeafCondition, type LeafKind, objectSchema, type Predicate } from '@tenace/rules';
import { FACTS, HAND_SIZE } from './facts.ts';

/** A list of counts has at least so many cards: in one place, or in any. */
class CountCondition extends LeafCondition {
  readonly kind: string;
  readonly facts: readonly Fact[];
  readonly #place: number | 'any';
  readonly #cards: number;
  readonly #of: string;

  constructor(kind: string, list: string, place: number | 'any', cards: number, of: string) {
    super();
    this.kind = kind;
    this.facts = FACTS.filter((fact) => fact.name === list);
    this.#place = place;
    this.#cards = cards;
    this.#of = of;
  }

  compile(): Predicate {
    const { slot } = this.facts[0] as Fact;
    const [place, cards] = [this.#place, this.#cards];
    if (place === 'any') return ({ values }) => (values[slot] as number[]).some((count) => count >= cards);
    return ({ values }) => ((values[slot] as number[])[place] as number) >= cards;
  }

  describe(): string {
    return `${this.#cards} of ${this.#of}`;
  }
}

const upTo = (maximum: number): JsonSchema => ({ type: 'integer', minimum: 1, maximum });

const SET_NAMES: readonly string[] = ['a kind', 'a second rank', 'a third rank', 'a fourth rank', 'a fifth rank'];

const OF_A_KIND: LeafKind = {
  name: 'of_a_kind',
  label: 'at least so many cards of one rank; set 2 is the next largest set, which is of another rank',
  argument: { anyOf: [upTo(4), objectSchema({ cards: upTo(4), set: upTo(HAND_SIZE) }, ['cards'])] },
  read(node) {
    const set = (node.isMap && node.fields(['cards', 'set']).get('set')?.wholeNumber(1, HAND_SIZE)) || 1;
    const cards = (node.isMap ? node.required('cards') : node).wholeNumber(1, 4);
    return new CountCondition(this.name, 'sets', set - 1, cards, SET_NAMES[set - 1] as string);
  },
};

const OF_RANK: LeafKind = {
  name: 'of_rank',
  label: 'at least so many cards of a given rank',
  argument: objectSchema(
    { rank: { anyOf: [{ enum: [...RANKS, '10'] }, { ...upTo(10), minimum: 2 }] }, cards: upTo(4) },
    ['rank'],
  ),
  read(node) {
    const cards = node.fields(['rank', 'cards']).get('cards')?.wholeNumber(1, 4) ?? 1;
    const word = node.required('rank').word('rank', [...RANKS, '10']);
    const place = RANKS.indexOf(word === '10' ? 'T' : word);
    return new CountCondition(this.name, 'rank_counts', place, cards, `rank ${word}`);
  },
};

const OF_A_SUIT: LeafKind = {
  name: 'of_a_suit',
  label: 'at least so many cards of one suit',
  argument: upTo(HAND_SIZE),
  read(node) {
    return new CountCondition(this.name, 'suit_counts', 'any', node.wholeNumber(1, HAND_SIZE), 'one suit');
  },
};

export const LEAF_KINDS: readonly LeafKind[] = [OF_A_KIND, OF_RANK, OF_A_SUIT];
