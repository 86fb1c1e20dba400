import { countLineBreaks } from '../text.ts';

/** A comment, or a run of a section's text within one line. */
export interface Piece {
  readonly line: number;
  readonly text: string;
  readonly isComment: boolean;
  /** A blank line stands between it and its tag. */
  readonly detached: boolean;
}

export interface Tag {
  /** In lower case. */
  readonly name: string;
  readonly value: string;
  readonly line: number;
  /** Comments between a blank line and this tag. */
  readonly before: readonly Piece[];
  readonly pieces: Piece[];
}

// Every alternative consumes what it looks at, so that scanning stays linear.
const TOKEN = new RegExp(
  [
    /^%.*/,
    /(\n(?:[^\S\n]*\n)?)/,
    /\[\s{0,80}(\w+)\s{0,80}"([^"\\\n]*(?:\\.[^"\\\n]*){0,999})"\s{0,80}\]/,
    // A tag with bare quotes inside it, curly quotes, or an end missing.
    /\[(\w+)[ \t]*["“”](.*)/,
    /;(.*)/,
    /(\{)/,
    /("[^"\n]*"?|[^\n"[{;]+|\[)/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'gm',
);

/** Moves the comments that follow the tag's last text and a blank line: they introduce the next tag. */
function takeIntroduction(pieces: Piece[]): Piece[] {
  return pieces.splice(pieces.findLastIndex((piece) => !piece.isComment || !piece.detached) + 1);
}

/** The runs of tags that blank lines set apart. A run's last tag gains its pieces until the next run starts. */
function* paragraphs(text: string): Generator<Tag[]> {
  const token = new RegExp(TOKEN);
  const lastBrace = text.lastIndexOf('}');
  let tags: Tag[] = [];
  let pieces: Piece[] = [];
  let detached = true;
  let line = 1;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [whole, lineBreak, name, value, looseName, looseValue, remark, brace, words] = match;
    const tagName = name ?? looseName;
    if (lineBreak) {
      detached ||= lineBreak.length > 1;
    } else if (tagName) {
      const before = takeIntroduction(pieces);
      if (detached && tags.length > 0) {
        yield tags;
        tags = [];
      }
      pieces = [];
      detached = false;
      const written = value ?? (looseValue ?? '').trimEnd().replace(/["“”]? ?\]?$/, '');
      tags.push({ name: tagName.toLowerCase(), value: written.replace(/\\(["\\])/g, '$1'), line, before, pieces });
    } else if (brace) {
      // A brace that is never closed must not swallow the boards after it.
      const found = text.indexOf(match.index < lastBrace ? '}' : '\n', match.index);
      const comment = text.slice(match.index + 1, found < 0 ? text.length : found);
      pieces.push({ line, text: comment, isComment: true, detached });
      token.lastIndex += comment.length + Number(match.index < lastBrace);
      line += countLineBreaks(comment);
    } else if ((remark ?? words)?.trim()) {
      pieces.push({ line, text: remark ?? words ?? '', isComment: remark !== undefined, detached });
    }
    line += countLineBreaks(whole);
  }
  if (tags.length > 0) yield tags;
}

/** Splits games that no blank line sets apart. A lone second Deal in a numbered game is only a duplicate tag. */
function* splitRun(tags: readonly Tag[]): Generator<Tag[]> {
  let start = 0;
  let repeat: number | null = null;
  let numbered = false;
  let seen = new Set<string>();
  for (let index = 0; index < tags.length; index++) {
    const { name } = tags[index] as Tag;
    if (name === 'deal' && seen.has(name) && (repeat !== null || !numbered)) {
      const end: number = repeat ?? index;
      yield tags.slice(start, end);
      [start, index, repeat, numbered, seen] = [end, end - 1, null, false, new Set()];
      continue;
    }
    if (!seen.has('deal')) numbered ||= name === 'board';
    else if (seen.has(name) && name !== 'note' && name !== 'deal') repeat ??= index;
    seen.add(name);
  }
  yield tags.slice(start);
}

/** Each game's tags. A blank line ends a game only if a tag then repeats, because e-mail often doubles every line. */
export function* scanGames(text: string): Generator<Tag[]> {
  let game: Tag[] = [];
  let names = new Set<string>();
  for (const paragraph of paragraphs(text)) {
    for (const run of splitRun(paragraph)) {
      if (run.some(({ name }) => name !== 'note' && names.has(name))) {
        yield game;
        game = [];
        names = new Set();
      }
      for (const tag of run) {
        game.push(tag);
        names.add(tag.name);
      }
    }
  }
  if (game.length > 0) yield game;
}
