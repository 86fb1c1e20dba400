import {
  getOpeningLeader,
  isAuctionOver,
  OCCASION_FIELDS,
  playersOf,
  SEAT_NAMES,
  type Seat,
  seatIndex,
} from '@tenace/domain';
import type { FileRecord, TableResult } from '../entry.ts';
import { contractOfRecord } from '../records.ts';
import { formatRecordedDeal, parseRecordedDeal } from '../setting.ts';
import { entityOf, escapeText } from '../text.ts';
import { SCRIPT_SIGN } from './script.ts';
import { ALERT_WORD, COMMENT_WORD, OCCASION_TAGS, UNKNOWN_VALUE } from './tags.ts';

/** Leaves room for a tag's name within the standard's line of 255. */
const WIDTH = 230;
const NAME_ORDER: readonly Seat[] = ['W', 'N', 'E', 'S'];
const FIRST_TAGS = ['Event', 'Site', 'Date', 'Scoring'];

export const tag = (name: string, value: string | number): string => `[${name} "${value}"]`;

/** Text that would read as "unknown" or "as before" has its first character escaped. */
export function quote(text: string, unsafe: RegExp = /\p{Cc}|\\(?=[SHDC])/gu): string {
  const escaped = escapeText(text, unsafe).replace(/["\\]/g, '\\$&');
  return UNKNOWN_VALUE.test(text) || text[0] === '#' ? escaped.replace(/^./, entityOf) : escaped;
}

/** Cuts where it leaves no half of an escape. */
const clip = (escaped: string, width: number): string =>
  escaped.length <= width ? escaped : escaped.slice(0, width).replace(/\\+$/, '');

const textTag = (name: string, text: string | undefined): string => tag(name, text ? clip(quote(text), WIDTH) : '?');

/** Breaks after a space where it can. */
const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`[^]{1,${width}}$|[^]{1,${width}} (?! )|[^]{1,${width}}`, 'gu')) ?? [];

export function bracedLines(escaped: string): string[] {
  const lines = wrap(`{${escaped}}`, 120).map((line) => line.replace(/^[%[ ]/, entityOf));
  return lines.map((line, place) => (place === lines.length - 1 || line.endsWith(' ') ? line : `${line}\\`));
}

function commentLines(text: string): string[] {
  const escaped = escapeText(text, /[{}\\]|(?!\n)\p{Cc}/gu)
    .replaceAll('\n', '\\n')
    .replace(new RegExp(SCRIPT_SIGN, 'gi'), entityOf);
  return bracedLines(escaped);
}

const commentsAfter = (record: FileRecord, moves: number): string[] =>
  (record.comments ?? []).filter(({ after }) => after === moves).map(({ text }) => text);

interface Cell {
  readonly word: string;
  /** Escaped. */
  readonly notes: readonly string[];
  readonly comments: readonly string[];
}

/** Some programs cannot read braces within a section, so a move's comments are notes if each fits in one. */
function remarksOn(texts: readonly string[], prefix: string): Omit<Cell, 'word'> {
  const notes = texts.map((text) => prefix + quote(text));
  const fit = notes.every((note) => note.length <= WIDTH) && !texts.some((text) => text.includes('\n'));
  // A note that is cited twice is read once.
  return fit && new Set(notes).size === notes.length ? { notes, comments: [] } : { notes: [], comments: texts };
}

/** Four moves to a line, but a comment takes lines of its own. The notes follow the section's `end`. */
function sectionLines(cells: readonly Cell[], end: readonly string[]): string[] {
  const lines: string[] = [];
  const noted: string[] = [];
  let words: string[] = [];
  for (const [place, { word, notes, comments }] of cells.entries()) {
    words.push(word, ...notes.map((note) => `=${noted.push(note)}=`));
    if (comments.length === 0 && place % 4 < 3 && place < cells.length - 1) continue;
    for (const line of [...wrap(words.join(' '), WIDTH), ...comments.flatMap(commentLines)]) lines.push(line);
    words = [];
  }
  return [...lines, ...end, ...noted.map((note, place) => tag('Note', `${place + 1}:${note}`))];
}

function meaningNotes(record: FileRecord, index: number): string[] {
  const { alert = false, text = '' } = record.alerts?.find((note) => note.index === index) ?? {};
  const parts = (quote(text).length <= WIDTH - 7 ? [text] : wrap(text, 100)).map((part) => {
    const escaped = quote(part.trim());
    return ALERT_WORD.test(escaped) || escaped.startsWith(COMMENT_WORD) ? escaped.replace(/^./, entityOf) : escaped;
  });
  if (alert) parts[0] = `Alert. ${parts[0]}`.trim();
  return parts.filter(Boolean).map((part) => clip(part, WIDTH));
}

function auctionLines(record: FileRecord): string[] {
  if (record.auction.length === 0) return [];
  const cells = record.auction.map((word, index) => {
    const { notes, comments } = remarksOn(commentsAfter(record, index + 1), COMMENT_WORD);
    return { word, notes: [...meaningNotes(record, index), ...notes], comments };
  });
  const end = isAuctionOver(record.auction) ? [] : [record.contract ? '*' : '+'];
  return [tag('Auction', record.dealer ?? 'N'), ...sectionLines(cells, end)];
}

function playLines(record: FileRecord): string[] {
  const contract = contractOfRecord(record);
  const { play, auction } = record;
  if (!contract || play.length === 0) return [];
  const leader = getOpeningLeader(contract.declarer);
  const cells = Array.from(
    { length: 4 * Math.ceil(play.length / 4) },
    (): Cell => ({ word: '-', notes: [], comments: [] }),
  );
  for (const [index, seat] of playersOf(contract, play).entries()) {
    cells[index - (index % 4) + ((seatIndex(seat) - seatIndex(leader)) & 3)] = {
      word: play[index] as string,
      ...remarksOn(commentsAfter(record, auction.length + index + 1), ''),
    };
  }
  return [tag('Play', leader), ...sectionLines(cells, play.length < 52 ? ['*'] : [])];
}

function resultRow({ contract, declarer, tricks, lead, score_ns, ns, ew }: TableResult): string {
  const names = [ns, ew].map((name) => name && `"${clip(quote(name, /["\\]|\p{Cc}/gu), 110)}"`);
  return [contract, declarer, tricks, lead, `"${score_ns}"`, ...names].map((cell) => cell ?? '-').join(' ');
}

export function gameLines(record: FileRecord): string[] {
  const { room, score_ns, results } = record;
  const dealer = record.dealer ?? 'N';
  const unknown = record.contract === 'Pass' ? '' : '?';
  const others = OCCASION_FIELDS.filter((field) => record[field] && !FIRST_TAGS.includes(OCCASION_TAGS[field]));
  return [
    textTag('Event', record.event),
    textTag('Site', record.site),
    textTag('Date', record.date),
    tag('Board', record.board ?? '?'),
    ...NAME_ORDER.map((seat) => textTag(SEAT_NAMES[seat], record.names?.[seat])),
    tag('Dealer', dealer),
    tag('Vulnerable', record.vul ?? 'None'),
    tag('Deal', formatRecordedDeal(parseRecordedDeal(record.deal), dealer)),
    textTag('Scoring', record.scoring),
    tag('Declarer', record.declarer ?? unknown),
    tag('Contract', record.contract ?? '?'),
    tag('Result', record.tricks ?? unknown),
    ...commentsAfter(record, 0).flatMap(commentLines),
    ...[
      ...others.map((field) => textTag(OCCASION_TAGS[field], record[field])),
      ...(room ? [tag('Room', room === 'open' ? 'Open' : 'Closed')] : []),
      ...(score_ns === null ? [] : [tag('Score', `NS ${score_ns}`)]),
    ].sort(),
    ...auctionLines(record),
    ...playLines(record),
    ...(results ? [tag('ScoreTable', 'Contract;Declarer;Result;Lead;Score_NS;Names_NS;Names_EW')] : []),
    ...(results ?? []).map(resultRow),
  ];
}

/** Export format, with line feeds: the header, then each game. Other programs refuse a blank line after the header. */
export function* writeGames<Game>(
  games: readonly Game[],
  linesOf: (game: Game, place: number) => string[],
): Generator<string> {
  yield '% PBN 2.1\n% EXPORT\n';
  for (const [place, game] of games.entries()) yield `${place > 0 ? '\n' : ''}${linesOf(game, place).join('\n')}\n`;
}

export const writePbn = (records: readonly FileRecord[]): Generator<string> => writeGames(records, gameLines);
