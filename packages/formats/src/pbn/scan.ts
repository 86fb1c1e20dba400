import { checkBoardLength, MOST_BOARD_LENGTH } from '../limits.ts';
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
  /** Where it and its pieces start and end in the file. */
  readonly start: number;
  end: number;
  /** Comments between a blank line and this tag. */
  readonly before: readonly Piece[];
  readonly pieces: Piece[];
}

// Every alternative consumes what it looks at, so that scanning stays linear.
const tokenFor = (bareDeals: boolean): RegExp =>
  new RegExp(
    [
      /^%.*/,
      bareDeals ? /^ {0,80}([NESWnesw]:.*)/ : /(?!)()/,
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

const lengthOf = (tags: readonly Tag[]): number => (tags.at(-1)?.end ?? 0) - (tags[0]?.start ?? 0);

/** The runs of tags that blank lines or repeated tags set apart. One that is too long for a board is the last. */
function* runs(text: string, bareDeals: boolean): Generator<Tag[]> {
  const token = tokenFor(bareDeals);
  const lastBrace = text.lastIndexOf('}');
  let tags: Tag[] = [];
  let pieces: Piece[] = [];
  let detached = true;
  let line = 1;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const [whole, deal, lineBreak, name, value, looseName, looseValue, remark, brace, words] = match;
    const tagName = deal ? 'deal' : (name ?? looseName);
    if (lineBreak) {
      detached ||= lineBreak.length > 1;
    } else if (tagName) {
      const before = takeIntroduction(pieces);
      if (detached && tags.length > 0) {
        yield* splitRun(tags);
        tags = [];
      }
      pieces = [];
      detached = false;
      const written = deal ?? value ?? (looseValue ?? '').trimEnd().replace(/["“”]? ?\]?$/, '');
      const place = { line, start: match.index, end: match.index };
      tags.push({ name: tagName.toLowerCase(), value: written.replace(/\\(["\\])/g, '$1'), ...place, before, pieces });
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
    const last = tags.at(-1);
    if (last) last.end = token.lastIndex;
    else checkBoardLength(token.lastIndex, 1);
    if (lengthOf(tags) <= MOST_BOARD_LENGTH) continue;
    // A file may have no blank lines at all.
    const split = [...splitRun(tags)];
    tags = split.pop() ?? [];
    yield* split;
    if (lengthOf(tags) > MOST_BOARD_LENGTH) break;
  }
  if (tags.length > 0) yield* splitRun(tags);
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
export function* scanGames(text: string, bareDeals: boolean): Generator<Tag[]> {
  let game: Tag[] = [];
  let names = new Set<string>();
  for (const run of runs(text, bareDeals)) {
    if (run.some(({ name }) => name !== 'note' && names.has(name))) {
      yield game;
      game = [];
      names = new Set();
    }
    for (const tag of run) {
      game.push(tag);
      names.add(tag.name);
    }
    checkBoardLength(lengthOf(game), game[0]?.line ?? 1);
  }
  if (game.length > 0) yield game;
}
