import { closest } from 'fastest-levenshtein';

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

export function unknownWord(place: Place, what: string, word: string, valid: Iterable<string>): PackError {
  const words = [...valid];
  const hint = words.length > 0 ? ` Did you mean ${quote(closest(word.slice(0, LONGEST_WORD), words))}?` : '';
  return new PackError(place, `Unknown ${what} ${quote(word)}.${hint}`);
}

/** Counted after aliases and names expand. */
export const LIMITS = { bytes: 5_000_000, rules: 20_000, levels: 32 } as const;

export const tooLarge = (place: Place): PackError =>
  new PackError(place, `The pack is over ${LIMITS.bytes / 1e6} MB, counted after aliases and names expand.`);

export const tooDeep = (place: Place): PackError =>
  new PackError(place, `This is nested more than ${LIMITS.levels} levels deep.`);

/** Counts a pack's size as it expands, so that a bomb is refused before it goes off. */
export class SizeBudget {
  #left: number = LIMITS.bytes;

  spend(bytes: number, place: Place): void {
    this.#left -= bytes;
    if (this.#left < 0) throw tooLarge(place);
  }
}
