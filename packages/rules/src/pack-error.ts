import { closest, distance } from 'fastest-levenshtein';

/** Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** A fault in a pack. Its message is one line, `file:line:column: cause`. */
export class PackError extends Error {
  override readonly name: string = 'PackError';
  readonly place: Place;
  readonly reason: string;

  constructor(place: Place, reason: string) {
    super(`${place.file}:${place.line}:${place.column}: ${reason}`);
    this.place = place;
    this.reason = reason;
  }
}

const LONGEST_WORD = 60;

export const quote = (word: string): string =>
  JSON.stringify(word.length > LONGEST_WORD ? `${word.slice(0, LONGEST_WORD)}…` : word);

export const isSlipFor = (word: string, meant: string): boolean => distance(word.toLowerCase(), meant) <= 1;

export function unknownWord(place: Place, what: string, word: string, valid: Iterable<string>): PackError {
  const words = [...valid];
  const hint = words.length > 0 ? ` Did you mean ${quote(closest(word.slice(0, LONGEST_WORD), words))}?` : '';
  return new PackError(place, `Unknown ${what} ${quote(word)}.${hint}`);
}

/** Counted after aliases and names expand. */
export const LIMITS = { bytes: 5_000_000, rules: 20_000, levels: 32 } as const;

export const tooLarge = (place: Place): PackError =>
  new PackError(place, `The pack is over ${LIMITS.bytes / 1e6} MB, counted after aliases and names expand.`);

export const tooManyRules = (place: Place): PackError =>
  new PackError(place, `The pack has more than ${LIMITS.rules} rules.`);

export const tooDeep = (place: Place): PackError =>
  new PackError(
    place,
    `This is nested more than ${LIMITS.levels} levels deep, counted after aliases and names expand.`,
  );

export interface Measured<T> {
  readonly value: T;
  readonly bytes: number;
  readonly levels: number;
}

/** Counts a pack's size and depth as it expands, so that a bomb is refused before it goes off. */
export class SizeBudget {
  readonly #levels: number;
  #bytes = 0;
  #deepest = 0;

  constructor(levels: number) {
    this.#levels = levels;
  }

  spend(bytes: number, depth: number, place: Place): void {
    if (depth > this.#levels) throw tooDeep(place);
    this.#deepest = Math.max(this.#deepest, depth);
    this.#bytes += bytes;
    if (this.#bytes > LIMITS.bytes) throw tooLarge(place);
  }

  /** Reads a part that may be used again, and notes what each use costs. */
  measure<T>(depth: number, read: () => T): Measured<T> {
    const [bytes, deepest] = [this.#bytes, this.#deepest];
    this.#deepest = depth;
    const value = read();
    const levels = this.#deepest - depth;
    this.#deepest = Math.max(deepest, this.#deepest);
    return { value, bytes: this.#bytes - bytes, levels };
  }

  reuse<T>({ value, bytes, levels }: Measured<T>, depth: number, place: Place): T {
    this.spend(bytes, depth + levels, place);
    return value;
  }
}
