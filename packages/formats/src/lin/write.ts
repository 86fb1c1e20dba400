import {
  type Call,
  holdingOf,
  isAuctionOver,
  OCCASION_FIELDS,
  type OccasionField,
  type Room,
  rankOf,
  SUITS,
  tricksNeeded,
} from '@tenace/domain';
import type { FileRecord } from '../entry.ts';
import { contractOfRecord } from '../records.ts';
import { parseRecordedDeal } from '../setting.ts';
import { escapeText, known } from '../text.ts';
import { EXTRAS_TAG, LIN_SEATS, MATCH_FIELDS, SCORING_LETTERS, VULNERABILITY_LETTERS } from './notation.ts';

/** Viewers show LIN's text as HTML, so what would open a tag is escaped too, as are a movie's codes. */
const UNSAFE = /[|^\p{Cc}]|<(?=[a-z/!?])|@(?=[shdc\d@.-]|[a-z](?![\p{L}\d]))/giu;
const CALL_LETTERS: Readonly<Partial<Record<Call, string>>> = { Pass: 'p', X: 'd', XX: 'r' };
const MOST_LISTED_BOARDS = 128;

const pair = (tag: string, value: string | number = ''): string => `${tag}|${value}|`;
const words = (text: string): string => escapeText(text, UNSAFE);
const list = (items: readonly (string | undefined)[]): string =>
  items.map((item) => words(item ?? '').replaceAll(',', '&#44;')).join(',');

const namesOf = (record: FileRecord | undefined): (string | undefined)[] =>
  LIN_SEATS.map((seat) => record?.names?.[seat]);

function dealPair(record: FileRecord): string {
  const deal = parseRecordedDeal(record.deal);
  const hands = LIN_SEATS.map((seat) =>
    SUITS.map((suit) => suit + holdingOf(deal[seat], suit).map(rankOf).join('')).join(''),
  );
  return pair('md', `${LIN_SEATS.indexOf(record.dealer ?? 'N') + 1}${hands.join(',')}`);
}

function headerValue(record: FileRecord, field: OccasionField): string {
  if (field === 'scoring') return SCORING_LETTERS.get(record.scoring ?? '') ?? '';
  return record[field] ?? (field.endsWith('carry_over') ? '0' : '');
}

function extrasPair(record: FileRecord, inMatch: boolean): string {
  const isInHeader = (field: OccasionField): boolean =>
    inMatch && MATCH_FIELDS.includes(field) && !['', '0'].includes(headerValue(record, field));
  const { contract, declarer, tricks, score_ns, results } = record;
  const extras = known({
    ...Object.fromEntries(OCCASION_FIELDS.filter((field) => !isInHeader(field)).map((field) => [field, record[field]])),
    ...(isAuctionOver(record.auction) ? {} : { contract, declarer }),
    ...(contract === 'Pass' || (declarer && tricks !== null) ? {} : { score_ns }),
    results,
  });
  return Object.keys(extras).length > 0 ? pair(EXTRAS_TAG, words(JSON.stringify(extras))) : '';
}

function movePairs(record: FileRecord): string[] {
  const { auction, play, tricks } = record;
  const comments = (moves: number): string =>
    (record.comments ?? [])
      .filter(({ after }) => after === moves)
      .map(({ text }) => pair('nt', words(text)) + pair('pg'))
      .join('');
  const calls = auction.map((call, index) => {
    const note = record.alerts?.find((each) => each.index === index);
    const made = pair('mb', (CALL_LETTERS[call] ?? call.replace('NT', 'N')) + (note?.alert ? '!' : ''));
    return made + (note?.text ? pair('an', words(note.text)) : '') + comments(index + 1);
  });
  const cards = play.map(
    (card, index) => pair('pc', card) + (index % 4 === 3 ? pair('pg') : '') + comments(auction.length + index + 1),
  );
  return [comments(0), ...calls, pair('pg'), ...cards, tricks !== null && play.length < 52 ? pair('mc', tricks) : ''];
}

/** One table, on one line. */
export function writeLinBoard(record: FileRecord, inMatch: boolean = false): string {
  const { room, board } = record;
  return [
    // BBO steps from board to board by qx. With neither o nor c it names no room.
    room || inMatch ? pair('qx', `${room?.[0] ?? ''}${board ?? ''}`) : '',
    pair('pn', list(namesOf(record))),
    pair('st'),
    dealPair(record),
    pair('rh'),
    board === null ? '' : pair('ah', `Board ${board}`),
    pair('sv', VULNERABILITY_LETTERS[record.vul ?? 'None']),
    extrasPair(record, inMatch),
    ...movePairs(record),
  ].join('');
}

function listedResult(record: FileRecord | undefined): string {
  const contract = record && contractOfRecord(record);
  if (!contract || record.tricks === null) return record?.contract === 'Pass' ? 'PASS' : '';
  const over = record.tricks - tricksNeeded(contract);
  const outcome = over === 0 ? '=' : `${over > 0 ? '+' : ''}${over}`;
  return `${contract.level}${contract.strain[0]}${contract.declarer}${contract.risk.toLowerCase()}${outcome}`;
}

/** The `vg`, `rs` and `pn` that open a vugraph match. */
function matchHeader(records: readonly [FileRecord, ...FileRecord[]]): string[] {
  const numbers = records.map(({ board }) => board ?? 1).sort((a, b) => a - b);
  const [first = 1, last = 1] = [numbers[0], numbers.at(-1)];
  const span = [first, last];
  const header = MATCH_FIELDS.map((field) => (field ? headerValue(records[0], field) : String(span.shift())));
  const tables = (room: Room): FileRecord[] => records.filter((record) => (record.room ?? 'open') === room);
  const rooms = [tables('open'), tables('closed')];
  const listed = Array.from({ length: last - first < MOST_LISTED_BOARDS ? last - first + 1 : 0 }, (_, step) =>
    rooms.map((room) => {
      // A result is listed only where it can belong to no other table.
      const played = room.filter(({ board }) => board === first + step);
      return listedResult(played.length === 1 ? played[0] : undefined);
    }),
  );
  const names = rooms.flatMap((room) => namesOf(room[0]));
  return [pair('vg', list(header)), pair('rs', listed.flat().join(',')), pair('pn', list(names)) + pair('pg')];
}

const matchOf = (record: FileRecord): string => list(MATCH_FIELDS.map((field) => (field ? record[field] : '')));

/** A line at a time. */
export function* writeLin(records: readonly FileRecord[]): Generator<string> {
  if (!records.some((record) => record.home_team || record.visit_team || (record.room && record.event))) {
    for (const record of records) yield `${writeLinBoard(record)}\n`;
    return;
  }
  const matches: [FileRecord, ...FileRecord[]][] = [];
  for (const record of records) {
    const latest = matches.at(-1);
    if (latest && matchOf(latest[0]) === matchOf(record)) latest.push(record);
    else matches.push([record]);
  }
  for (const match of matches) {
    for (const line of matchHeader(match)) yield `${line}\n`;
    for (const record of match) yield `${writeLinBoard(record, true)}\n`;
  }
}
