import type { Fact } from './facts.ts';
import type { Term } from './leaves.ts';
import { PackError, type Place, quote, unknownWord } from './pack-error.ts';

export type Joining = 'all' | 'any';

/** The words that join tests, from the loosest to the tightest. */
export const JOINTS: readonly { readonly word: string; readonly joins: Joining }[] = [
  { word: ',', joins: 'all' },
  { word: 'or', joins: 'any' },
  { word: 'and', joins: 'all' },
];

/** A sum of facts that lies in a range or, with `isNegated`, outside it. */
export interface Comparison {
  readonly terms: readonly Term[];
  readonly min: number;
  readonly max: number;
  readonly isNegated: boolean;
  /** As it was written. */
  readonly text: string;
}

/** What the words of a phrase stand for, and what is made of its tests. */
export interface PhraseBuilder<Built> {
  /** Undefined when the word names no condition. */
  named(word: string, place: Place): Built | undefined;
  fact(word: string, place: Place): Fact;
  joined(joins: Joining, parts: readonly Built[]): Built;
  not(part: Built): Built;
  /** Without a value, the fact is a yes-or-no one. */
  is(fact: Fact, value?: string): Built;
  comparison(comparison: Comparison): Built;
  /** A range that is half way through being changed may run backwards. */
  readonly isDraft?: boolean;
}

interface Sum {
  readonly terms: readonly Term[];
  readonly constant: number;
}

const TOKEN = /\p{L}[\p{L}\d_.]*(?:-[\p{L}\d_.]+)*|\d+|[<>!]=|\S/gu;
const SIGNS: Readonly<Record<string, string>> = { '≥': '>=', '≤': '<=', '≠': '!=', '–': '-', '−': '-', '×': '*' };
const COMPARISONS: ReadonlyMap<string, readonly [number, number]> = new Map([
  ['>=', [0, Infinity]],
  ['>', [1, Infinity]],
  ['<=', [-Infinity, 0]],
  ['<', [-Infinity, -1]],
  ['=', [0, 0]],
  ['!=', [0, 0]],
]);
const isNumber = (token: string): boolean => /^\d/.test(token);
const isWord = (token: string): boolean => /^\p{L}/u.test(token);

export const wordsIn = (phrase: string): string[] => (phrase.match(TOKEN) ?? []).filter(isWord);

/**
 * Reads conditions written on one line, as in `size 5-7, a + b >= 9 or not flag`.
 * `not` binds tightest, then `and`, then `or`, then the comma, which means "and also".
 */
export class PhraseReader<Built> {
  readonly #text: string;
  readonly #tokens: readonly RegExpExecArray[];
  readonly #start: Place;
  readonly #builder: PhraseBuilder<Built>;
  #next = 0;

  constructor(text: string, start: Place, builder: PhraseBuilder<Built>) {
    this.#text = text;
    this.#tokens = [...text.matchAll(TOKEN)];
    this.#start = start;
    this.#builder = builder;
  }

  read(): Built {
    const condition = this.#joined(0);
    return this.#peek() === '' ? condition : this.#expected('a comma, "and" or "or"');
  }

  #peek(ahead: number = 0): string {
    const token = this.#tokens[this.#next + ahead]?.[0] ?? '';
    return token.length === 1 ? (SIGNS[token] ?? token) : token;
  }

  #take(): string {
    const token = this.#peek();
    this.#next++;
    return token;
  }

  #skip(token: string): boolean {
    return this.#peek() === token && this.#take() === token;
  }

  #place(): Place {
    const token = this.#tokens[this.#next] ?? this.#tokens.at(-1);
    return { ...this.#start, column: this.#start.column + (token?.index ?? 0) };
  }

  #expected(what: string): never {
    const found = this.#peek() === '' ? 'the line ends' : `found ${quote(this.#peek())}`;
    throw new PackError(this.#place(), `Expected ${what}, but ${found}.`);
  }

  #joined(level: number): Built {
    const joint = JOINTS[level];
    if (!joint) return this.#test();
    const first = this.#joined(level + 1);
    const parts = [first];
    while (this.#skip(joint.word)) parts.push(this.#joined(level + 1));
    return parts.length === 1 ? first : this.#builder.joined(joint.joins, parts);
  }

  #test(): Built {
    return this.#skip('not') ? this.#builder.not(this.#leaf()) : this.#leaf();
  }

  #leaf(): Built {
    if (!isWord(this.#peek())) return this.#comparison();
    const place = this.#place();
    const named = this.#builder.named(this.#peek(), place);
    const fact = named ? undefined : this.#builder.fact(this.#peek(), place);
    if (fact?.type === 'text') return this.#wordTest(fact);
    if (fact && (fact.type !== 'boolean' || COMPARISONS.has(this.#peek(1)) || isNumber(this.#peek(1)))) {
      return this.#comparison();
    }
    this.#take();
    return named ?? this.#builder.is(fact as Fact);
  }

  #wordTest(fact: Fact): Built {
    this.#take();
    const negated = this.#skip('!=');
    if (!negated && !this.#skip('=')) this.#expected(`"=" or "!=" after the text fact ${quote(fact.name)}`);
    if (fact.words && !fact.words.includes(this.#peek())) {
      throw unknownWord(this.#place(), `value of ${fact.name}`, this.#peek(), fact.words);
    }
    const test = this.#builder.is(fact, this.#take());
    return negated ? this.#builder.not(test) : test;
  }

  #comparison(): Built {
    const place = this.#place();
    const from = this.#tokens[this.#next]?.index;
    const left = this.#sum();
    const sign = this.#peek();
    const bounds = COMPARISONS.get(sign);
    if (bounds) this.#take();
    const [min, max] = bounds ?? this.#range();
    const right = bounds ? this.#sum() : { terms: [], constant: 0 };
    const terms = [...left.terms, ...right.terms.map(({ fact, times }) => ({ fact, times: -times }))];
    if (terms.length === 0) throw new PackError(place, 'A comparison needs a fact.');
    const shift = right.constant - left.constant;
    const text = this.#text.slice(from, this.#tokens[this.#next]?.index).trim();
    return this.#builder.comparison({ terms, min: min + shift, max: max + shift, isNegated: sign === '!=', text });
  }

  /** `5`, `5-7` or `5+`. */
  #range(): [number, number] {
    const place = this.#place();
    const min = this.#number('a range such as 5-7 or 5+, or a comparison such as >= 5');
    if (this.#skip('+')) return [min, Infinity];
    const max = this.#skip('-') ? this.#number('the top of the range') : min;
    if (max < min && !this.#builder.isDraft) throw new PackError(place, `The range ${min}-${max} runs backwards.`);
    return [min, max];
  }

  #number(what: string): number {
    return isNumber(this.#peek()) ? Number(this.#take()) : this.#expected(what);
  }

  #sum(): Sum {
    const terms: Term[] = [];
    let constant = 0;
    let sign = this.#skip('-') ? -1 : 1;
    while (sign !== 0) {
      const number = isNumber(this.#peek()) ? Number(this.#take()) : undefined;
      if (number !== undefined && !this.#skip('*')) constant += sign * number;
      else terms.push({ fact: this.#numberFact(), times: sign * (number ?? 1) });
      sign = this.#skip('+') ? 1 : -Number(this.#skip('-'));
    }
    return { terms, constant };
  }

  #numberFact(): Fact {
    if (!isWord(this.#peek())) this.#expected('a fact or a number');
    const fact = this.#builder.fact(this.#peek(), this.#place());
    if (fact.type !== 'number') {
      throw new PackError(this.#place(), `${quote(fact.name)} is a ${fact.type} fact, but a number is needed here.`);
    }
    this.#take();
    return fact;
  }
}
