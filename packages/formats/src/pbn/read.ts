import {
  bySeat,
  displayCall,
  InputError,
  OCCASION_FIELDS,
  parseSeat,
  parseVulnerability,
  ROOMS,
  SEAT_NAMES,
  SEATS,
  type Seat,
  seatAfter,
} from '@tenace/domain';
import type { Draft } from '../draft.ts';
import { dealCounter } from '../limits.ts';
import { parseStatedContract, parseTricks } from '../outcome.ts';
import type { Page, Part } from '../pages.ts';
import type { Cursor, Recorder } from '../recorder.ts';
import { boardNumberIn, recordedHands, type Setting } from '../setting.ts';
import type { Teaching } from '../teaching.ts';
import { known, tidyLine, tidyName, unescapeText } from '../text.ts';
import { auctionPage, cardsOf, diagramPage } from '../written-hands.ts';
import { withoutHtml } from './html.ts';
import { LESSON_LABEL } from './labels.ts';
import { type Piece, scanGames, type Tag } from './scan.ts';
import { pairNames, readScoreTable } from './score-table.ts';
import { callIn, DIRECTIVE, SCRIPT_SIGN, seatNote, tellScript } from './script.ts';
import { commentText, firstCaller, readSection, replayAuction, replayPlay, type Section } from './sections.ts';
import { OCCASION_TAGS, UNKNOWN_VALUE } from './tags.ts';

type Tags = ReadonlyMap<string, Tag>;

const SHARED_BY_TABLES = ['board', 'dealer', 'vulnerable', 'deal'];
/** Any number of calls may cite one note, so a long one could swell a small file into a huge record. */
const LONGEST_NOTE = 1000;
/** The standard has about a hundred. */
const MOST_TAG_NAMES = 1000;

const commentsIn = (tags: readonly Tag[]): Piece[] =>
  tags.flatMap(({ before, pieces }) => [...before, ...pieces]).filter(({ isComment }) => isComment);

/** A label such as 4-1 or 7b says more than the board's number. */
const LABEL = /\d(?:\W?[a-z]|\D{1,20}\d)/i;

/** What a dealing program writes of the four hands, such as `HCP 10 8 15 7`. */
const FIGURES = /^\s*[a-z]+(?: \d{1,4}){4}\s*$/i;

const plain = (text: string, tags: Tags): string => (tags.has('bcflags') ? withoutHtml(text) : text);

class Game implements Draft {
  readonly line: number;
  readonly board: number | null;
  readonly #written: readonly Tag[];
  readonly #scripts: readonly string[];
  readonly #tags: Tags;
  readonly #pairs: ReadonlyMap<string, string>;

  constructor(written: readonly Tag[], tags: Tags, pairs: ReadonlyMap<string, string>) {
    const scripts = new Set(commentsIn(written).filter(({ text }) => SCRIPT_SIGN.test(text)));
    const told = (pieces: readonly Piece[]): Piece[] =>
      pieces.flatMap((piece) => (scripts.has(piece) ? [] : { ...piece, text: plain(piece.text, tags) }));
    const isPlain = scripts.size === 0 && !tags.has('bcflags');
    this.#written = isPlain
      ? written
      : written.map((tag) => ({ ...tag, before: told(tag.before), pieces: told(tag.pieces) }));
    this.#scripts = [...scripts].map(({ text }) => withoutHtml(text));
    this.#tags = tags;
    this.#pairs = pairs;
    this.line = written[0]?.line ?? 1;
    this.board = boardNumberIn(this.#value('board'));
  }

  /** Empty when unknown. */
  #value(name: string): string {
    const value = tidyLine(this.#tags.get(name)?.value ?? '');
    return UNKNOWN_VALUE.test(value) && !(name === 'vulnerable' && value === '-') ? '' : value;
  }

  #parse<T>(name: string, cursor: Cursor, parse: (value: string) => T): T | null {
    const value = this.#value(name);
    if (!value) return null;
    cursor.line = this.#tags.get(name)?.line ?? this.line;
    return parse(value);
  }

  #section(name: string): Section | null {
    const start = this.#written.findIndex((tag) => tag.name === name);
    if (start < 0) return null;
    const notes = new Map<string, string>();
    for (const tag of this.#written.slice(start + 1)) {
      const [, number, text = ''] = (tag.name === 'note' && /^\s*(\d+):(.*)/.exec(tag.value)) || [];
      if (number && !notes.has(number)) notes.set(number, plain(text, this.#tags).trim().slice(0, LONGEST_NOTE));
    }
    return readSection(this.#written[start] as Tag, notes);
  }

  #opener(cursor: Cursor): Seat | null {
    const auction = this.#section('auction');
    return auction?.items[0] ? this.#parse('auction', cursor, (seat) => firstCaller(parseSeat(seat), auction)) : null;
  }

  setting(cursor: Cursor): Setting {
    const cards = this.#parse('deal', cursor, (text) => cardsOf(recordedHands(text)));
    if (!cards) throw new InputError('It has no deal.');
    const text = (name: string): string => tidyName(unescapeText(plain(this.#value(name.toLowerCase()), this.#tags)));
    return {
      ...cards,
      dealer:
        this.#parse('dealer', cursor, parseSeat) ??
        this.#opener(cursor) ??
        (this.board ? null : parseSeat(this.#value('deal').charAt(0))),
      vul: this.#parse('vulnerable', cursor, (value) =>
        parseVulnerability(value.replace(/^(neither|nil|0)$/i, 'None')),
      ),
      notes: known({
        ...Object.fromEntries(OCCASION_FIELDS.map((field) => [field, text(OCCASION_TAGS[field])])),
        room: ROOMS.find((room) => room === this.#value('room').toLowerCase()),
        names: known(bySeat((seat) => text(SEAT_NAMES[seat]))),
      }),
    };
  }

  /** Tenace follows only legal play, so a part that the file marks with `^` is left out. The result stands. */
  #regular(name: string, outcomeTag: string, recorder: Recorder): Section | null {
    const section = this.#section(name);
    if (!this.#value(outcomeTag).startsWith('^') && !section?.items.some(({ word }) => word.includes('^'))) {
      return section;
    }
    if (section) recorder.comment(`The ${name} is left out, because it had an irregularity.`);
    return null;
  }

  /** Comments outside the two sections come before the auction, before the play or at the end. */
  #comments(until: string | null, from: number, recorder: Recorder): number {
    const found = this.#written.findIndex(({ name }) => name === until);
    const end = until === null ? this.#written.length : found < 0 ? from : Math.max(from, found);
    for (const { name, before, pieces } of this.#written.slice(from, end)) {
      for (const piece of name === 'auction' || name === 'play' ? before : [...before, ...pieces]) {
        if (piece.isComment) recorder.comment(commentText(piece.text));
      }
    }
    return end;
  }

  #pupil(): Seat | null {
    const named = this.#value('student').toUpperCase();
    return SEATS.find((seat) => named === seat || named === SEAT_NAMES[seat].toUpperCase()) ?? null;
  }

  teaching(): Teaching {
    const comments = commentsIn(this.#written);
    const labelled = comments.filter(({ text }) => LESSON_LABEL.test(text));
    // BridgeComposer prints last what it writes after the result.
    const isComposed = this.#tags.has('bcflags');
    const last = new Set(this.#written.flatMap(({ name, pieces }) => (isComposed && name === 'result' ? pieces : [])));
    const prose = comments.filter(({ text }) => !LESSON_LABEL.test(text) && !FIGURES.test(text));
    const inPlace = new Set(prose.filter((piece) => !last.has(piece)));
    const kept = (pieces: readonly Piece[]): Piece[] => pieces.filter((each) => !each.isComment || inPlace.has(each));
    const written = this.#written.map((tag) => ({ ...tag, before: kept(tag.before), pieces: kept(tag.pieces) }));
    const hidden = this.#value('hidden').toUpperCase();
    return {
      words: prose.map(({ text }) => commentText(text)),
      pupil: this.#pupil(),
      shown: hidden ? SEATS.filter((seat) => !hidden.includes(seat)) : [],
      isQuiz: ['auction', 'play'].some((name) => this.#section(name)?.isOpen),
      scripts: this.#scripts,
      labelled: labelled.map(({ text }) => text),
      tag: (name) => this.#tags.get(name.toLowerCase())?.value,
      replay: (recorder, cursor) => new Game(written, this.#tags, this.#pairs).#replayMoves(recorder, cursor, null),
    };
  }

  #replayMoves(recorder: Recorder, cursor: Cursor, pupil: Seat | null): void {
    const comment = (texts: readonly string[] = []): void => {
      for (const text of texts) recorder.comment(text);
    };
    if (LABEL.test(this.#value('board'))) recorder.comment(`This is board ${tidyName(this.#value('board'))}.`);
    if (pupil) recorder.comment(seatNote(pupil));
    const auctionAt = this.#comments('auction', 0, recorder);
    const auction = this.#regular('auction', 'declarer', recorder);
    const opener = auction && this.#opener(cursor);
    if (opener && opener !== recorder.dealer) {
      throw new InputError(`${SEAT_NAMES[recorder.dealer]} deals, but ${SEAT_NAMES[opener]} makes the first call.`);
    }
    comment(auction?.opening);
    if (auction) replayAuction(auction, recorder, cursor);
    comment(auction?.closing);
    this.#parse('contract', cursor, (value) => recorder.stateContract(parseStatedContract(value)));
    if (!recorder.isPassedOut) {
      this.#parse('declarer', cursor, (value) => recorder.stateDeclarer(parseSeat(value.replace('^', ''))));
    }

    if (!recorder.contract && recorder.auction.length === 0 && this.#value('contract')) {
      this.#parse('play', cursor, (leader) => recorder.stateDeclarer(seatAfter(parseSeat(leader), -1)));
    }

    const playAt = this.#comments('play', auctionAt, recorder);
    const play = this.#regular('play', 'result', recorder);
    comment(play?.opening);
    if (play?.items[0]) replayPlay(play, this.#parse('play', cursor, parseSeat), recorder, cursor);
    comment(play?.closing);
    this.#comments(null, playAt, recorder);
  }

  replay(recorder: Recorder, cursor: Cursor): void {
    const pupil = this.#pupil();
    this.#replayMoves(recorder, cursor, pupil);
    for (const script of this.#scripts) tellScript(script, pupil, recorder);

    const { contract } = recorder;
    if (contract)
      this.#parse('result', cursor, (value) => recorder.stateTricks(parseTricks(value.replace('^', ''), contract)));
    const [, side, points] = /^(NS|EW) ?([+-]?\d{1,5})\b/i.exec(this.#value('score')) ?? [];
    if (side) recorder.statedScore = side.toUpperCase() === 'NS' ? Number(points) : 0 - Number(points);
    const table = this.#tags.get('scoretable');
    if (table) recorder.results = readScoreTable(table, recorder.vul, this.#pairs);
  }
}

const says = (tags: Tags, name: string): boolean => !UNKNOWN_VALUE.test(tags.get(name)?.value.trim() ?? '');

const DEAL_START = /^\s*[NESW]\s*:/i;

/** A record with no deal to play: text, an auction alone, an ending or a single suit. Null for any other. */
function pageOf(written: readonly Tag[], tags: Tags, isSecondTable: boolean): Page | null {
  const [line, deal] = [written[0]?.line ?? 1, tags.get('deal')?.value ?? ''];
  const words = (): string[] =>
    commentsIn(written).map(({ text }) =>
      commentText(SCRIPT_SIGN.test(text) ? withoutHtml(text).replace(DIRECTIVE, '') : plain(text, tags)),
    );
  if (/[^\s.?-]/.test(deal.replace(DEAL_START, ''))) {
    const isRecorded = DEAL_START.test(deal) && deal.replace(DEAL_START, '').trim().split(/\s+/, 5).length <= 4;
    return isRecorded ? diagramPage(line, recordedHands(deal), words) : null;
  }
  if (isSecondTable || !(tags.has('deal') || tags.has('board'))) return null;
  if (!tags.has('bcflags') && commentsIn(written).length === 0) return null;
  const auction = tags.get('auction');
  const calls = auction ? readSection(auction, new Map()).items.flatMap(({ word }) => callIn(word) ?? []) : [];
  // A page may be only a heading.
  const heading = says(tags, 'event') ? [commentText(plain(tags.get('event')?.value ?? '', tags))] : [];
  return auctionPage(line, calls.map(displayCall), commentsIn(written).length > 0 ? words() : heading);
}

/** The tags that a game may take from those before it. */
const INHERITABLE = new Set(
  [...Object.values(OCCASION_TAGS), ...Object.values(SEAT_NAMES), ...SHARED_BY_TABLES, 'room'].map((name) =>
    name.toLowerCase(),
  ),
);

/** A deal as people paste it, without its tag. */
export const BARE_DEAL = /^[NESW]:\w{0,20}\./i;

export function* readPbn(file: string): Generator<Part> {
  const count = dealCounter();
  const previous = new Map<string, Tag>();
  const lasting = new Map<string, Tag>();
  const dealt = new Map<number | null, readonly Tag[]>();
  let pairs: ReadonlyMap<string, string> = new Map();
  for (const written of scanGames(file, BARE_DEAL.test(file.trimStart()))) {
    const tags = new Map<string, Tag>();
    for (const tag of written) {
      if (tags.has(tag.name)) continue;
      const value = tag.value === '#' ? (previous.get(tag.name)?.value ?? '') : tag.value.replace(/^##/, '');
      // A value that is read again for every later game must be short, or reading would not be linear.
      const kept = { ...tag, value: value.slice(0, 255), before: [], pieces: [] };
      tags.set(tag.name, { ...tag, value });
      if (previous.size < MOST_TAG_NAMES || previous.has(tag.name) || INHERITABLE.has(tag.name))
        previous.set(tag.name, kept);
      if (tag.value.startsWith('##') && INHERITABLE.has(tag.name)) lasting.set(tag.name, kept);
      else if (tag.value !== '#') lasting.delete(tag.name);
    }
    const hasTable = ['auction', 'contract', 'scoretable'].some((name) => says(tags, name));
    const number = boardNumberIn(tags.get('board')?.value);
    // A handout numbers few of its records, and none takes its cards from another.
    const isDealt = (dealt.has(number) || lasting.has('deal')) && !(tags.has('bcflags') && !number);
    const isSecondTable = hasTable && !says(tags, 'deal') && isDealt;
    const page = pageOf(written, tags, isSecondTable);
    const hasCards = hasTable || /[^\s.?-]/.test(tags.get('deal')?.value.replace(DEAL_START, '') ?? '');
    const isBoard = !page && (hasCards || says(tags, 'board'));
    for (const [name, tag] of lasting) if (!tags.has(name)) tags.set(name, tag);
    const totals = tags.get('totalscoretable');
    if (totals) pairs = pairNames(totals);
    count(isBoard, written[0]?.line ?? 1);
    if (page) yield page;
    if (!isBoard) continue;

    // A second table may leave out what it shares with the first: the board of its number, or else the latest.
    if (says(tags, 'deal')) {
      const shared = SHARED_BY_TABLES.flatMap((name) => (tags.has(name) && previous.get(name)) || []);
      dealt.set(number, shared).set(null, shared);
    } else if (hasTable) {
      for (const tag of dealt.get(number) ?? []) if (!says(tags, tag.name)) tags.set(tag.name, tag);
    }
    yield new Game(written, tags, pairs);
  }
}
