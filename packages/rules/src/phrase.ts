import { AndCondition, NotCondition, OrCondition, type RuleCondition } from './conditions.ts';
import type { Fact } from './facts.ts';
import { IsCondition, RangeCondition, type Term } from './leaves.ts';
import { PackError, type Place, quote, unknownWord } from './pack-error.ts';

/** What the words of a phrase stand for. */
export interface Vocabulary {
  /** Undefined when the word names no condition. */
  named(word: string, place: Place): RuleCondition | undefined;
  fact(word: string, place: Place): Fact;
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

/**
 * Reads conditions written on one line, as in `size 5-7, a + b >= 9 or not flag`.
 * `not` binds tightest, then `and`, then `or`, then the comma, which means "and also".
 */
export class PhraseReader {
  readonly #tokens: readonly RegExpExecArray[];
  readonly #start: Place;
  readonly #vocabulary: Vocabulary;
  #next = 0;

  constructor(text: string, start: Place, vocabulary: Vocabulary) {
    this.#tokens = [...text.matchAll(TOKEN)];
    this.#start = start;
    this.#vocabulary = vocabulary;
  }

  read(): RuleCondition {
    const all = (): RuleCondition => this.#joined('and', AndCondition, () => this.#test());
    const condition = this.#joined(',', AndCondition, () => this.#joined('or', OrCondition, all));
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

  #joined(word: string, Branch: typeof AndCondition | typeof OrCondition, part: () => RuleCondition): RuleCondition {
    const first = part();
    const parts = [first];
    while (this.#skip(word)) parts.push(part());
    return parts.length === 1 ? first : new Branch(parts);
  }

  #test(): RuleCondition {
    return this.#skip('not') ? new NotCondition(this.#leaf()) : this.#leaf();
  }

  #leaf(): RuleCondition {
    if (!isWord(this.#peek())) return this.#comparison();
    const place = this.#place();
    const named = this.#vocabulary.named(this.#peek(), place);
    const fact = named ? undefined : this.#vocabulary.fact(this.#peek(), place);
    if (fact?.type === 'text') return this.#wordTest(fact);
    if (fact && (fact.type !== 'boolean' || COMPARISONS.has(this.#peek(1)) || isNumber(this.#peek(1)))) {
      return this.#comparison();
    }
    this.#take();
    return named ?? new IsCondition(fact as Fact);
  }

  #wordTest(fact: Fact): RuleCondition {
    this.#take();
    const negated = this.#skip('!=');
    if (!negated && !this.#skip('=')) this.#expected(`"=" or "!=" after the text fact ${quote(fact.name)}`);
    if (fact.words && !fact.words.includes(this.#peek())) {
      throw unknownWord(this.#place(), `value of ${fact.name}`, this.#peek(), fact.words);
    }
    const test = new IsCondition(fact, this.#take());
    return negated ? new NotCondition(test) : test;
  }

  #comparison(): RuleCondition {
    const place = this.#place();
    const left = this.#sum();
    const sign = this.#peek();
    const bounds = COMPARISONS.get(sign);
    if (bounds) this.#take();
    const [min, max] = bounds ?? this.#range();
    const right = bounds ? this.#sum() : { terms: [], constant: 0 };
    const terms = [...left.terms, ...right.terms.map(({ fact, times }) => ({ fact, times: -times }))];
    if (terms.length === 0) throw new PackError(place, 'A comparison needs a fact.');
    const shift = right.constant - left.constant;
    const test = new RangeCondition(terms, min + shift, max + shift);
    return sign === '!=' ? new NotCondition(test) : test;
  }

  /** `5`, `5-7` or `5+`. */
  #range(): [number, number] {
    const place = this.#place();
    const min = this.#number('a range such as 5-7 or 5+, or a comparison such as >= 5');
    if (this.#skip('+')) return [min, Infinity];
    const max = this.#skip('-') ? this.#number('the top of the range') : min;
    if (max < min) throw new PackError(place, `The range ${min}-${max} runs backwards.`);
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
    const fact = this.#vocabulary.fact(this.#peek(), this.#place());
    if (fact.type !== 'number') {
      throw new PackError(this.#place(), `${quote(fact.name)} is a ${fact.type} fact, but a number is needed here.`);
    }
    this.#take();
    return fact;
  }
}
