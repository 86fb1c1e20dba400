import {
  bySeat,
  formatContract,
  InputError,
  OCCASION_FIELDS,
  parseCall,
  parseCard,
  parseContract,
  parseDeal,
  parseSeat,
  parseVulnerability,
  quoted,
  ROOMS,
} from '@tenace/domain';
import type { Draft } from './draft.ts';
import type { TableResult } from './entry.ts';
import { MOST_BOARD_LENGTH } from './limits.ts';
import { linesOf } from './lines.ts';
import type { Recorder } from './recorder.ts';
import { parseRecordedDeal, type Setting } from './setting.ts';
import { known, tidyName } from './text.ts';

export type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isWhole = (value: unknown): value is number => Number.isSafeInteger(value);

function field<T>(fields: Fields, name: string, is: (value: unknown) => value is T, kind: string): T | null {
  const value = fields[name] ?? null;
  if (value !== null && !is(value)) throw new InputError(`"${name}" must be ${kind}.`);
  return value as T | null;
}

const text = (fields: Fields, name: string): string => field(fields, name, isText, 'text') ?? '';

/** Spreadsheets write numbers as text. */
const numeric = (value: unknown): unknown => (isText(value) && /^[+-]?\d+$/.test(value) ? Number(value) : value);

const whole = (fields: Fields, name: string): number | null =>
  field({ [name]: numeric(fields[name]) }, name, isWhole, 'a whole number');

function list<T>(fields: Fields, name: string, is: (value: unknown) => value is T, kind: string): T[] {
  const isList = (value: unknown): value is T[] => Array.isArray(value) && value.every(is);
  return field(fields, name, isList, `a list of ${kind}`) ?? [];
}

function parsed<T>(fields: Fields, name: string, parse: (value: string) => T): T | null {
  const value = text(fields, name);
  return value ? parse(value) : null;
}

function parseJson(written: string): unknown {
  try {
    return JSON.parse(written);
  } catch {
    return undefined;
  }
}

export function parseFields(written: string): Fields {
  const value = parseJson(written);
  if (!isFields(value)) throw new InputError(`${quoted(written)} is not a JSON object.`);
  return value;
}

export const occasionOf = (fields: Fields): Setting['notes'] =>
  known(Object.fromEntries(OCCASION_FIELDS.map((name) => [name, tidyName(text(fields, name))])));

export function stateContract(fields: Fields, recorder: Recorder): void {
  parsed(fields, 'contract', (value) => recorder.stateContract(parseContract(value)));
  parsed(fields, 'declarer', (value) => recorder.stateDeclarer(parseSeat(value)));
}

function parseResult(fields: Fields): TableResult {
  const score = whole(fields, 'score_ns');
  const tricks = whole(fields, 'tricks');
  if (score === null) throw new InputError('Each of the "results" needs a "score_ns".');
  if (tricks !== null && (tricks < 0 || tricks > 13)) throw new InputError(`Nobody can take ${tricks} tricks.`);
  return {
    contract: parsed(fields, 'contract', (value) => formatContract(parseContract(value))),
    declarer: parsed(fields, 'declarer', parseSeat),
    tricks,
    score_ns: score,
    ...known({
      lead: parsed(fields, 'lead', parseCard),
      ns: tidyName(text(fields, 'ns')),
      ew: tidyName(text(fields, 'ew')),
    }),
  };
}

export function stateOutcome(fields: Fields, recorder: Recorder): void {
  const tricks = whole(fields, 'tricks');
  if (tricks !== null) recorder.stateTricks(tricks);
  recorder.statedScore = whole(fields, 'score_ns');
  recorder.results = list(fields, 'results', isFields, 'objects').map(parseResult);
}

function settingOf(fields: Fields): Setting {
  if ((whole(fields, 'board') ?? 1) < 1) throw new InputError('"board" must be 1 or more.');
  const deal = parsed(fields, 'deal', (text) => (/[: ]-(?: |$)/.test(text) ? parseRecordedDeal : parseDeal)(text));
  if (!deal) throw new InputError('It has no "deal".');
  const names = field(fields, 'names', isFields, 'an object of seats and names') ?? {};
  return {
    deal,
    dealer: parsed(fields, 'dealer', parseSeat),
    vul: parsed(fields, 'vul', parseVulnerability),
    notes: {
      ...occasionOf(fields),
      ...known({
        room: ROOMS.find((room) => room === text(fields, 'room').toLowerCase()),
        names: known(bySeat((seat) => tidyName(text(names, seat)))),
      }),
    },
  };
}

function replay(fields: Fields, recorder: Recorder): void {
  const alerts = new Map(list(fields, 'alerts', isFields, 'objects').map((note) => [whole(note, 'index'), note]));
  for (const [index, call] of list(fields, 'auction', isText, 'calls').entries()) {
    recorder.call(parseCall(call));
    const note = alerts.get(index);
    if (note) recorder.explain(note.alert === true, text(note, 'text'));
  }
  stateContract(fields, recorder);
  for (const card of list(fields, 'play', isText, 'cards')) recorder.card(parseCard(card));
  for (const comment of list(fields, 'comments', isFields, 'objects')) {
    recorder.comment(text(comment, 'text'), Math.max(0, whole(comment, 'after') ?? 0));
  }
  stateOutcome(fields, recorder);
}

function draftOf(value: unknown, line: number): Draft {
  const fields = isFields(value) ? value : {};
  const board = numeric(fields.board);
  return {
    line,
    board: isWhole(board) ? board : null,
    setting: () => {
      if (!isFields(value)) throw new InputError('It is not a JSON object. Write one board record on each line.');
      return settingOf(fields);
    },
    replay: (recorder) => replay(fields, recorder),
  };
}

/** More than the largest file of records has. Each takes some sixty bytes of memory, however short it is. */
const MOST_BRACKETS = 1_000_000;

function isFitToParse(file: string): boolean {
  const bracket = /[[{]/g;
  for (let count = 0; bracket.test(file); count++) if (count === MOST_BRACKETS) return false;
  return file.length <= MOST_BOARD_LENGTH || /^\s*\[/.test(file);
}

/** One record on each line, or else one JSON value: a record or a list of them. */
export function* readJson(file: string): Generator<Draft> {
  const all = isFitToParse(file) ? parseJson(file) : undefined;
  if (all !== undefined) for (const value of Array.isArray(all) ? all : [all]) yield draftOf(value, 1);
  else for (const { line, text } of linesOf(file)) yield draftOf(text[0] === '{' ? parseJson(text) : undefined, line);
}
