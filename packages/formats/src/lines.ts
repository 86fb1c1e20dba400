import { checkBoardLength } from './limits.ts';

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

export interface IndentedLine extends Line {
  /** How many blanks stood before the text. */
  readonly indent: number;
}

/** The lines that are not blank, one at a time, for formats with a board on each. */
export function* linesOf(file: string): Generator<IndentedLine> {
  for (let start = 0, line = 1; start < file.length; line++) {
    const found = file.indexOf('\n', start);
    const end = found < 0 ? file.length : found;
    checkBoardLength(end - start, line);
    const rest = file.slice(start, end).trimStart();
    if (rest !== '') yield { line, text: rest.trimEnd(), indent: end - start - rest.length };
    start = end + 1;
  }
}

/** Text copied from a chat may keep the fence of its code block. Its lines keep their numbers. */
export const withoutFence = (file: string): string =>
  /^\s*```/.test(file) ? file.replace(/^[ \t]{0,80}```\w{0,20}/gm, '') : file;
