import { checkBoardLength, MOST_BOARD_LENGTH } from '../limits.ts';
import { countLineBreaks } from '../text.ts';
import { withRevealed } from './movie.ts';
import { EXTRAS_TAG, type Pair } from './notation.ts';

/** `lb` asks a question. */
const WORDS = new Set(['nt', 'at', 'lb']);

/** A bookmark after which a movie gives its answer. */
const ANSWER_MARK = /^\s*(?:ans|sol)/i;

/** A match's `qx` names a room and a board. Any other is a lesson's bookmark. */
export const TABLE_LABEL = /^\s*(?:[oc]|open|closed) ?(?:[\d,]|$)/i;

/** A stray bar in someone's chat would swap every later tag with its value, so what is no tag is skipped. */
export function* scanPairs(text: string): Generator<Pair> {
  let line = 1;
  let tag: string | undefined;
  for (let start = 0; start < text.length; ) {
    const bar = text.indexOf('|', start);
    const field = text.slice(start, bar < 0 ? text.length : bar);
    // What is too long for a board is only measured.
    if (tag)
      yield {
        tag,
        value: field.length > MOST_BOARD_LENGTH || WORDS.has(tag) ? field : field.replaceAll('\n', ''),
        line,
      };
    tag = tag ? undefined : tagIn(field);
    line += countLineBreaks(field);
    start += field.length + 1;
  }
}

/** A title may stand on the lines above a tag, and e-mail may break the tag itself. */
function tagIn(field: string): string | undefined {
  const [, first, second] = /(?:^|\n)[ \t]{0,8}([a-z])\n?([a-z])$/i.exec(field.trim()) ?? [];
  return first && (first + second).toLowerCase();
}

/** One table's pairs. */
export interface LinBoard {
  readonly line: number;
  /** The first of each of `qx`, `md`, `pn`, `ah`, `sv` and the extras. */
  readonly heads: Map<string, Pair>;
  /** Calls, cards, claims, words, the seats shown and the bookmarks of answers, in order. */
  readonly moves: Pair[];
  /** The match's `vg`, `rs` and latest `pn`, as they stood when the board began. */
  readonly match: ReadonlyMap<string, Pair>;
}

const HEADS = new Set(['qx', 'pn', 'ah', 'sv', EXTRAS_TAG]);
const MOVES = new Set(['mb', 'an', 'pc', 'mc', 'ub', 'up', 'jp']);

/** A board starts at a table's `qx`, or at a second `md`. Names and numbers may stand before either, or after. */
export function* scanBoards(pairs: Iterable<Pair>): Generator<LinBoard> {
  let match = new Map<string, Pair>();
  let board: LinBoard | null = null;
  let waiting: Pair[] = [];
  let [started, isCleared] = [false, false];
  let length = 0;
  const settle = (target: LinBoard): void => {
    for (const pair of waiting) {
      if (!HEADS.has(pair.tag) || (pair.tag === 'qx' && ANSWER_MARK.test(pair.value))) target.moves.push(pair);
      else if (!target.heads.has(pair.tag)) target.heads.set(pair.tag, pair);
    }
    waiting = [];
  };
  for (const pair of pairs) {
    const { tag, line } = pair;
    const deal = board?.heads.get('md');
    const isTable = tag === 'qx' && TABLE_LABEL.test(pair.value);
    const isChange = tag === 'md' && deal && !isCleared && /^\s*0/.test(pair.value);
    isCleared = tag === 'rh' || tag === 'st' || (isCleared && tag !== 'md' && !MOVES.has(tag));
    if (board && (tag === 'vg' || isTable || (tag === 'md' && deal && !isChange))) {
      if (deal || started) yield board;
      board = null;
      length = 0;
    }
    length += `${tag}||`.length + pair.value.length;
    checkBoardLength(length, board?.line ?? line);
    if (tag === 'vg') match = new Map([[tag, pair]]);
    const isLineUp = tag === 'pn' && (!board || pair.value.split(',').length > 4);
    if (tag === 'rs' || isLineUp) match = new Map(match).set(tag, pair);
    if (isChange) board?.heads.set(tag, withRevealed(deal, pair));
    else if (isTable || tag === 'md') {
      if (!board) started = false;
      board ??= { line, heads: new Map(), moves: [], match };
      board.heads.set(tag, pair);
      settle(board);
    } else if (HEADS.has(tag)) {
      const isNext =
        deal &&
        (started || tag === 'qx' || waiting.length > 0 || board?.heads.has(tag) || (tag === 'pn' && line > deal.line));
      if (!board || isNext) waiting.push(pair);
      else board.heads.set(tag, pair);
    } else if (board && MOVES.has(tag)) {
      settle(board);
      board.moves.push(pair);
      started = true;
    } else if (WORDS.has(tag) || tag === 'sk') {
      (board && waiting.length === 0 ? board.moves : waiting).push(pair);
    }
  }
  if (!board) return;
  settle(board);
  if (board.heads.has('md') || started) yield board;
}
