// What the buttons under a text do to it.

/** A text, and the part of it that is selected. */
export interface Typed {
  readonly text: string;
  readonly from: number;
  readonly to: number;
}

export const withSymbol = ({ text, from, to }: Typed, symbol: string): Typed => ({
  text: text.slice(0, from) + symbol + text.slice(to),
  from: from + symbol.length,
  to: from + symbol.length,
});

const WORD = /[\p{L}\p{N}♠♥♦♣'’]/u;

/** The selection without the spaces and stars at its ends, or else the word at the cursor. */
function wordsOf({ text, from, to }: Typed): [number, number] {
  if (from === to) {
    while (WORD.test(text[from - 1] ?? '')) from--;
    while (WORD.test(text[to] ?? '')) to++;
  }
  while (from < to && /[\s*]/.test(text[from] ?? '')) from++;
  while (from < to && /[\s*]/.test(text[to - 1] ?? '')) to--;
  return [from, to];
}

/** Puts stars round the words, a line at a time, or takes them away if they are there. */
export function withEmphasis(typed: Typed): Typed {
  const [from, to] = wordsOf(typed);
  const [before, words, after] = [
    typed.text.slice(0, from),
    typed.text.slice(from, to).replaceAll('*', ''),
    typed.text.slice(to),
  ];
  if (before.endsWith('*') && after.startsWith('*'))
    return { text: before.slice(0, -1) + words + after.slice(1), from: from - 1, to: from - 1 + words.length };
  const starred = words ? words.replace(/\S(?:.*\S)?/g, '*$&*') : '**';
  return { text: before + starred + after, from: from + 1, to: from + starred.length - 1 };
}
