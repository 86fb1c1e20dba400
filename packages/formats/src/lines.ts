import { checkBoardLength } from './limits.ts';

export interface Line {
  /** From 1. */
  readonly line: number;
  readonly text: string;
}

/** The lines that are not blank, one at a time, for formats with a board on each. */
export function* linesOf(file: string): Generator<Line> {
  for (let start = 0, line = 1; start < file.length; line++) {
    const found = file.indexOf('\n', start);
    const end = found < 0 ? file.length : found;
    checkBoardLength(end - start, line);
    const text = file.slice(start, end).trim();
    if (text !== '') yield { line, text };
    start = end + 1;
  }
}

/** Text copied from a chat may keep the fence of its code block. Its lines keep their numbers. */
export const withoutFence = (file: string): string =>
  /^\s*```/.test(file) ? file.replace(/^[ \t]{0,80}```\w{0,20}/gm, '') : file;
