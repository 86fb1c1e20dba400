import {
  InputError,
  isAuctionOver,
  parseCall,
  parseCard,
  SEAT_NAMES,
  type Seat,
  SUIT_SYMBOLS,
  type Suit,
  seatAfter,
  seatIndex,
} from '@tenace/domain';
import type { Cursor, Recorder } from '../recorder.ts';
import { unescapeText } from '../text.ts';
import type { Tag } from './scan.ts';
import { ALERT_WORD, COMMENT_WORD } from './tags.ts';

/** A call, a card or a dash, with what annotates it. */
interface Item {
  readonly line: number;
  readonly word: string;
  alerted: boolean;
  readonly notes: Set<string>;
  readonly comments: string[];
}

export interface Section {
  readonly items: readonly Item[];
  /** Comments before the first item, and after the section's end. */
  readonly opening: readonly string[];
  readonly closing: readonly string[];
  /** Whether it stops where the reader is to choose. */
  readonly isOpen: boolean;
}

/** The longest auction has 319 calls, so any further words can change nothing. */
const MOST_ITEMS = 1000;

const WORD = /=\d+=|\$\d+|[!?*+]|-+|[^\s=$!?*+,}-]+/g;
const STARTS_A_ROW =
  /^\s*(?:[-*+=$]|(?:[1-7](?:[cdhs♠♥♦♣]|nt?)|[cdhs♠♥♦♣](?:10|[2-9tjqka])|p|(?:all )?pass|ap|xx?)(?![\p{L}\d]))/iu;

export const noteText = (written: string): string =>
  unescapeText(written.replace(/\\([SHDC])/g, (_, suit: Suit) => SUIT_SYMBOLS[suit]));

/** A line that ends in a space or a backslash runs on. */
export const unwrapped = (written: string): string => written.replace(/\\\n|(?<= )\n(?! )/g, '');

/** `\n` is BridgeComposer's line break. */
export const commentText = (written: string): string => noteText(unwrapped(written).replaceAll('\\n', '\n'));

/** `notes` are the Note tags that follow the section, by number. */
export function readSection(tag: Tag, notes: ReadonlyMap<string, string>): Section {
  const items: Item[] = [];
  const opening: string[] = [];
  const closing: string[] = [];
  let [ended, isOpen] = [false, false];
  for (const { line, text, isComment, detached } of tag.pieces) {
    if (isComment) (ended ? closing : (items.at(-1)?.comments ?? opening)).push(commentText(text));
    else ended ||= detached && !STARTS_A_ROW.test(text);
    if (isComment || ended) continue;
    for (const [word] of text.replace(/\ball pass(?:es)?\b/gi, 'AP').matchAll(WORD)) {
      // A plus or a blank stands for the move that the reader is to choose.
      isOpen = '+_?'.includes(word.charAt(0));
      ended ||= word === '*' || word === '+' || word[0] === '_' || items.length === MOST_ITEMS;
      if (ended) break;
      const last = items.at(-1);
      if (!/^[=$!?]/.test(word)) {
        items.push({ line, word, alerted: false, notes: new Set(), comments: [] });
      } else if (last && word === '!') last.alerted = true;
      else if (last && word[0] === '=') last.notes.add(notes.get(word.slice(1, -1)) ?? '');
    }
  }
  return { items, opening, closing, isOpen };
}

const isDash = ({ word }: Item): boolean => word[0] === '-';

/** Dashes pad the seats before the dealer. */
export const firstCaller = (column: Seat, { items }: Section): Seat =>
  seatAfter(
    column,
    Math.max(
      0,
      items.findIndex((item) => !isDash(item)),
    ),
  );

export function replayAuction({ items }: Section, recorder: Recorder, cursor: Cursor): void {
  for (const item of items.filter((each) => !isDash(each))) {
    cursor.line = item.line;
    if (isAuctionOver(recorder.auction) && !STARTS_A_ROW.test(item.word)) return;
    if (item.word.toUpperCase() === 'AP') recorder.allPass();
    else recorder.call(parseCall(item.word.replace('\\', '')));
    recorder.explain(item.alerted);
    for (const note of item.notes) {
      if (note.startsWith(COMMENT_WORD)) recorder.comment(noteText(note.slice(COMMENT_WORD.length)));
      else recorder.explain(ALERT_WORD.test(note), noteText(note.replace(ALERT_WORD, '')));
    }
    for (const comment of item.comments) recorder.comment(comment);
  }
}

/** Columns are fixed seats, clockwise from `column`. The play ends at the first card that is not given. */
export function replayPlay({ items }: Section, column: Seat | null, recorder: Recorder, cursor: Cursor): void {
  if (items.every(isDash)) return;
  const leader = recorder.turn();
  const first = seatIndex(column ?? leader);
  while (recorder.play.length < 52) {
    const row = recorder.play.length - (recorder.play.length % 4);
    const item = items[row + ((seatIndex(recorder.turn()) - first) & 3)];
    if (!item || isDash(item)) break;
    cursor.line = item.line;
    recorder.card(parseCard(item.word.replace('\\', '')));
    for (const text of [...[...item.notes].map(noteText), ...item.comments]) recorder.comment(text);
  }
  if (recorder.play.length === 0 && column && column !== leader) {
    throw new InputError(`${SEAT_NAMES[column]} is said to lead, but it is ${SEAT_NAMES[leader]}'s lead.`);
  }
}
