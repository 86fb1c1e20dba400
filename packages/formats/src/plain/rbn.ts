import {
  type Card,
  holdingOf,
  InputError,
  parseCall,
  parseCard,
  parseContract,
  parseSeat,
  quoted,
  ROOMS,
  SEATS,
  type Seat,
  type Suit,
  seatAfter,
  type Vulnerability,
} from '@tenace/domain';
import type { Draft } from '../draft.ts';
import { checkBoardLength } from '../limits.ts';
import { type Line, linesOf } from '../lines.ts';
import type { Part } from '../pages.ts';
import type { Cursor, Recorder } from '../recorder.ts';
import { boardNumberIn, clockwise, type Setting } from '../setting.ts';
import type { Teaching } from '../teaching.ts';
import { known, tidyName } from '../text.ts';
import { cardsOf, diagramPage, type WrittenHands } from '../written-hands.ts';

// Richard's Bridge Notation: rpbridge.net/7a12.htm.

export const RBN_HANDS = /^[ \t]{0,80}H [NESW][:;]{1,4}(?:[AKQJT\dx]{0,14}\.|[AKQJT\dx]{1,14}[:;])/m;

/** The labels that hold for later records too, until they are given again. */
const LASTING = 'TDLESFKNBH';
const VULNERABILITIES: Readonly<Record<string, Vulnerability>> = { Z: 'None', N: 'NS', E: 'EW', B: 'All' };
const CALL = /\^\d|[1-7]\w|[^\s:]/g;

const SCORINGS: Readonly<Record<string, string>> = { I: 'IMP', X: 'IMP', M: 'MP', B: 'BAM' };

type Labels = ReadonlyMap<string, Line>;

/** Voids at the end of a hand need no dots, and hands at the end no colons. */
function handsIn(text: string): WrittenHands {
  const [first = '', ...hands] = text.split(/[:;]/, 5);
  const dotted = (hand: string = ''): string => hand + '.'.repeat(Math.max(0, 4 - hand.split('.').length));
  return clockwise(
    parseSeat(first),
    SEATS.map((_, place) => dotted(hands[place])),
  );
}

/** A semicolon in place of a colon hides the hand after it. */
const seatsShown = (text: string): Seat[] =>
  (text.match(/[:;]/g) ?? [])
    .slice(0, 4)
    .flatMap((mark, place) => (mark === ':' ? seatAfter(text[0] as Seat, place) : []));

/** A problem may give, in place of a level, the tricks that are to be made. */
function stateContract(text: string, recorder: Recorder): void {
  const written = text.replace(/^([CDHSN])(1[0-3]|[7-9])/i, (_, strain, tricks) => `${tricks - 6}${strain}`);
  const [, bid, risk = '', declarer] = /^(P|[1-7][CDHSN])([XR]?)[\dM]{0,2}(?::([NESW]))?/i.exec(written) ?? [];
  if (!bid) throw new InputError(`${quoted(text)} is not a contract: write it as 3N:S or 4SX:E.`);
  recorder.stateContract(parseContract(bid + risk.replace(/R/i, 'XX')));
  if (declarer) recorder.stateDeclarer(parseSeat(declarer));
}

function replayAuction(calls: string, labels: Labels, recorder: Recorder): void {
  for (const word of calls.toUpperCase().match(CALL) ?? []) {
    // "Your call?"
    if (word === 'Y') return;
    if (word === 'A') recorder.allPass();
    else if (word === '*') recorder.explain(true);
    else if (word[0] === '^') recorder.explain(false, labels.get(word.slice(1))?.text);
    else if (!'!?'.includes(word)) recorder.call(parseCall(word === 'R' ? 'XX' : word));
  }
}

/** A card's suit is left out when it is the one led. A minus is the lowest of it, and a plus the highest. */
function replayPlay(tricks: string, recorder: Recorder): void {
  for (const trick of tricks
    .toUpperCase()
    .replace(/\^\d|[!?*\s]/g, '')
    .split(/[:;]/)) {
    for (const [, suit = trick[0], rank] of trick.matchAll(/([SHDC])?(.)/g)) {
      const held = holdingOf(recorder.heldOnTurn(), suit as Suit);
      const card =
        rank === '-' || rank === '+'
          ? held.at(rank === '-' ? -1 : 0)
          : /[AKQJT2-9]/.test(rank as string) && parseCard(`${suit}${rank}`);
      // The other signs leave the card open, so the record ends there.
      if (!card) return;
      recorder.card(card as Card);
    }
  }
}

function draftOf(line: number, labels: Labels, texts: readonly string[]): Draft {
  const value = (label: string): string => labels.get(label)?.text ?? '';
  const parse = <T>(label: string, cursor: Cursor, read: (text: string) => T): T | undefined => {
    cursor.line = labels.get(label)?.line ?? cursor.line;
    return value(label) ? read(value(label)) : undefined;
  };
  const [, dealer, vul = '', calls = value('A')] = /^([NESW?])([ZNEB?X])(?::(.*))?$/.exec(value('A')) ?? [];
  return {
    line,
    board: boardNumberIn(value('B')),
    setting(cursor): Setting {
      const cards = parse('H', cursor, (text) => cardsOf(handsIn(text)));
      if (!cards) throw new InputError('It has no deal.');
      const [northSouth = '', eastWest = '', room] = value('N').split(':');
      const [[N, S], [W, E]] = [northSouth, eastWest].map((pair) => pair.split('+').map(tidyName)) as [
        string[],
        string[],
      ];
      const text = (label: string): string => tidyName(value(label).replaceAll(':', ', '));
      return {
        ...cards,
        dealer: dealer && dealer !== '?' ? parseSeat(dealer) : !dealer && calls ? 'W' : null,
        vul: VULNERABILITIES[vul] ?? null,
        notes: known({
          event: text('E') || text('T'),
          site: text('L'),
          stage: text('S'),
          scoring: SCORINGS[value('F').charAt(0)],
          home_team: tidyName(value('K').split(':')[0] ?? ''),
          visit_team: tidyName(value('K').split(':')[1] ?? ''),
          date: /^(\d{4})(\d\d)(\d\d)/.exec(value('D'))?.slice(1).join('.'),
          room: ROOMS.find((each) => each[0] === room?.toLowerCase()),
          names: known({ N, E, S, W }),
        }),
      };
    },
    replay(recorder, cursor): void {
      parse('A', cursor, () => replayAuction(dealer && !value('A').includes(':') ? '' : calls, labels, recorder));
      parse('C', cursor, (text) => stateContract(text, recorder));
      parse('P', cursor, (text) => replayPlay(text, recorder));
      parse('R', cursor, (text) => /^\d/.test(text) && recorder.stateTricks(Number.parseInt(text, 10)));
      for (const text of texts) recorder.comment(text);
    },
    teaching(): Teaching {
      return {
        words: texts,
        shown: seatsShown(value('H')),
        isQuiz: /Y/i.test(calls + value('P')),
        replay: this.replay,
      };
    },
  };
}

/** A blank line ends a record, or two where e-mail has doubled every line. */
export function* readRbn(file: string): Generator<Part> {
  const lasting = new Map<string, Line>();
  let labels = new Map<string, Line>();
  let texts: string[] = [];
  let [start, last, length, isInBraces] = [0, 0, 0, false];
  function part(): Part {
    if (![...'HACP'].some((label) => labels.has(label))) return { line: start, texts };
    const all = new Map([...lasting, ...labels]);
    const hands = all.get('H')?.text ?? '';
    return (/^[NESW][:;]/.test(hands) && diagramPage(start, handsIn(hands), () => texts)) || draftOf(start, all, texts);
  }
  const isDoubled = !/\S\n\S/.test(file);
  for (const { line, text } of linesOf(file)) {
    const label = !isInBraces && /^[A-Z\d](?: |$)/.test(text) ? (text[0] as string) : undefined;
    if (start > 0 && !isInBraces && line > last + (isDoubled ? 2 : 1)) {
      yield part();
      for (const [name, given] of labels)
        if (LASTING.includes(name)) lasting.set(name, { ...given, text: given.text.slice(0, 255) });
      [labels, texts, start, length] = [new Map(), [], 0, 0];
    }
    [start, last, length] = [start || line, line, length + text.length];
    checkBoardLength(length, start);
    if (label) labels.set(label, { line, text: text.slice(2).trim() });
    if (label === '0') texts.push(text.slice(2));
    else if (!label && (isInBraces || text[0] === '{')) {
      const words = text.replace(/^\{|\}$/g, '');
      texts.push(isInBraces ? `${texts.pop()} ${words}` : words);
      isInBraces = !text.endsWith('}');
    }
  }
  if (start > 0) yield part();
}
