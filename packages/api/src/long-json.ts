// JSON.parse and JSON.stringify hold their thread until they are done, so megabytes of JSON are taken in parts.
import { InputError, type Steps } from '@tenace/domain';

/** The characters in a part. */
const PART = 65_536;
/** Of lists and objects that are each longer than a part. */
const MOST_DEPTH = 12;
/** In one object; and in one list, where the caller asks. */
export const MOST_MEMBERS = 5000;

const [QUOTE, BACKSLASH, COMMA, COLON] = [0x22, 0x5c, 0x2c, 0x3a];
const opens = (code: number): boolean => code === 0x5b || code === 0x7b;
const closes = (code: number): boolean => code === 0x5d || code === 0x7d;

/** Whether its JSON would be shorter than about `length`. The time taken is in proportion to the lesser of the two. */
export function isShorterThan(value: unknown, length: number): boolean {
  const waiting = [value];
  let room = length;
  while (waiting.length > 0 && room > 0) {
    const next = waiting.pop();
    if (typeof next === 'string') room -= next.length;
    else if (Array.isArray(next)) {
      room -= 3 * next.length;
      if (room > 0) for (const item of next) waiting.push(item);
    } else if (typeof next === 'object' && next !== null) {
      for (const [key, item] of Object.entries(next)) {
        room -= key.length + 4;
        waiting.push(item);
      }
    }
  }
  return room > 0;
}

interface Member {
  /** Empty in a list. */
  readonly key: string;
  readonly value: string;
}

/** Splits what stands between a pair of brackets at its own commas, and checks nothing. Null marks a place to pause. */
function* membersOf(text: string, hasKeys: boolean): Generator<Member | null> {
  let [start, colon, depth, inString, pauseAt] = [0, -1, 0, false, PART];
  const memberTo = (end: number): Member =>
    hasKeys && colon >= start
      ? { key: text.slice(start, colon), value: text.slice(colon + 1, end) }
      : { key: '', value: text.slice(start, end) };
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) inString = !inString;
    else if (inString) at += Number(code === BACKSLASH);
    else if (opens(code)) depth++;
    else if (closes(code)) depth--;
    else if (depth === 0 && code === COLON) colon = at;
    else if (depth === 0 && code === COMMA) {
      yield memberTo(at);
      start = at + 1;
    }
    if (at < pauseAt) continue;
    pauseAt += PART;
    yield null;
  }
  if (text.trim() !== '') yield memberTo(text.length);
}

function keyIn({ key }: Member): string {
  const name: unknown = JSON.parse(key);
  if (typeof name !== 'string') throw new SyntaxError('A key must be text.');
  return name;
}

/** As JSON.parse, a part to a step. Throws an InputError for a long text that has too many members or too great a depth. */
export function* parsingJson(written: string, mostInList: number = Infinity, depth: number = 0): Steps<unknown> {
  if (written.length <= PART) return JSON.parse(written);
  const text = written.trim();
  const brackets = `${text[0]}${text.at(-1)}`;
  if (!opens(text.charCodeAt(0))) return JSON.parse(text);
  if (brackets !== '[]' && brackets !== '{}') throw new SyntaxError('A bracket is not closed.');
  if (depth === MOST_DEPTH) throw new InputError('The JSON is nested too deeply.');
  const hasKeys = brackets === '{}';
  const [kind, most] = hasKeys ? ['An object', MOST_MEMBERS] : ['A list', mostInList];
  const items: unknown[] = [];
  for (const member of membersOf(text.slice(1, -1), hasKeys)) {
    if (!member) yield;
    else {
      const value = yield* parsingJson(member.value, mostInList, depth + 1);
      if (items.push(hasKeys ? [keyIn(member), value] : value) > most)
        throw new InputError(`${kind} in the JSON is too long: the most is ${most}.`);
    }
  }
  return hasKeys ? Object.fromEntries(items as [string, unknown][]) : items;
}

function* wordsOf(value: unknown): Generator<string> {
  if (typeof value !== 'object' || isShorterThan(value, PART)) return yield JSON.stringify(value) ?? 'null';
  const isList = Array.isArray(value);
  const members = isList ? value.entries() : Object.entries(value as object).filter(([, item]) => item !== undefined);
  let separator = '';
  yield isList ? '[' : '{';
  for (const [key, item] of members) {
    yield isList ? separator : `${separator}${JSON.stringify(key)}:`;
    yield* wordsOf(item);
    separator = ',';
  }
  yield isList ? ']' : '}';
}

/** What JSON.stringify gives for plain data, a part at a time. */
export function* jsonParts(value: unknown): Generator<string> {
  let [words, length] = [[] as string[], 0];
  for (const word of wordsOf(value)) {
    words.push(word);
    length += word.length;
    if (length < PART) continue;
    yield words.join('');
    [words, length] = [[], 0];
  }
  if (length > 0) yield words.join('');
}
