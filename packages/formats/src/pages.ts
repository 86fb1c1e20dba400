import type { Draft } from './draft.ts';
import { dealCounter } from './limits.ts';

/** A part of a lesson that has words, but no deal to play. */
export interface Page {
  readonly line: number;
  readonly texts: readonly string[];
  /** A sentence for the teacher, when it had more than words. */
  readonly remark?: string;
}

export type Part = Draft | Page;

const withTexts = (draft: Draft, before: readonly string[], after: readonly string[] = []): Draft => ({
  line: draft.line,
  board: draft.board,
  setting: (cursor) => draft.setting(cursor),
  replay(recorder, cursor) {
    for (const text of before) recorder.comment(text);
    draft.replay(recorder, cursor);
    for (const text of after) recorder.comment(text);
  },
});

/** Keeps each page's words with the board that follows it. The last pages go with the last board. */
export function* withPages(parts: Iterable<Part>): Generator<Draft> {
  const count = dealCounter();
  let held: Draft | undefined;
  let texts: string[] = [];
  let stop: { readonly error: unknown } | undefined;
  try {
    for (const part of parts) {
      count(!('texts' in part), part.line);
      if ('texts' in part) {
        for (const text of part.texts) texts.push(text);
        continue;
      }
      if (held) yield held;
      held = withTexts(part, texts);
      texts = [];
    }
  } catch (error) {
    stop = { error };
  }
  if (held) yield withTexts(held, [], texts);
  if (stop) throw stop.error;
}
