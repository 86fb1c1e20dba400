import { InputError, parseSeat, parseVulnerability, type Seat } from '@tenace/domain';
import type { Draft } from '../draft.ts';
import { linesOf } from '../lines.ts';
import { boardNumberIn, dealOfHands } from '../setting.ts';

// Diagrams as in a book or an e-mail: North above, West and East side by side, and South below.

const RANK = '(?:10|[AKQJT2-9x])';
/** The holdings on a line of spades, then on one of hearts, diamonds and clubs. A void may be a dash, a word or nothing. */
const HOLDINGS = ['♠♤S', '♥♡H', '♦♢D', '♣♧C'].map(
  ([solid, hollow, letter]) =>
    new RegExp(
      `(?:[${solid}${hollow}]\\uFE0F?|(?<!\\S)${letter}(?=[ :]|$|${RANK})):? {0,3}(${RANK}(?: ?${RANK}){0,12}(?!\\p{L}))?`,
      'gu',
    ),
);

export const COMPASS =
  /(?:[♠♤]|(?<!\S)S[ :]).{0,200}\n{1,2}.{0,200}(?:[♥♡]|(?<!\S)H[ :]).{0,200}\n{1,2}.{0,200}(?:[♦♢]|(?<!\S)D[ :])/;

const SEAT = '(north|east|south|west|[nesw])';
const SIDES = '(none|neither|love|nobody|both|all|n(?:orth)?[-–/ ]?s(?:outh)?|e(?:ast)?[-–/ ]?w(?:est)?)';
const DEALER = new RegExp(`\\b(?:dealer|dlr)\\b[:. ]{0,4}${SEAT}\\b|\\b${SEAT} deal(?:er|s)\\b`, 'i');
const VULNERABLE = new RegExp(
  `\\bvul[a-z]{0,10}[:. ]{0,4}${SIDES}\\b|\\b${SIDES}(?: sides?)? vul|\\b(love) all\\b`,
  'i',
);

/** Four lines that hold one hand or two, with the words since the band before. */
interface Band {
  readonly line: number;
  readonly hands: readonly string[];
  readonly words: string;
}

const MOST_WORDS = 2000;

function* bandsIn(file: string): Generator<Band> {
  let rows: { readonly line: number; readonly holdings: string[] }[] = [];
  let words = '';
  const holdingsOn = (text: string, suit: number): string[] =>
    Array.from(text.slice(0, 200).matchAll(HOLDINGS[suit] as RegExp), ([, cards = '']) => cards);
  for (const { line, text } of linesOf(file)) {
    words = `${words}\n${text}`.slice(-MOST_WORDS);
    if (holdingsOn(text, rows.length).length !== rows[0]?.holdings.length) rows = [];
    const holdings = holdingsOn(text, rows.length);
    if (holdings.length === 1 || holdings.length === 2) rows.push({ line, holdings });
    if (rows.length < 4) continue;
    const hands = holdings.map((_, place) => rows.map((row) => row.holdings[place]).join('.'));
    yield { line: rows[0]?.line ?? line, hands, words };
    [rows, words] = [[], ''];
  }
}

/** By the number of hands in each band. One hand above another may be partners or not, so those are not guessed. */
const SEATINGS: Readonly<Record<string, readonly Seat[]>> = {
  121: ['N', 'W', 'E', 'S'],
  12: ['N', 'W', 'E'],
  2: ['W', 'E'],
};

function draftOf(bands: readonly Band[], place: number): Draft {
  const words = bands.map((band) => band.words).join('');
  const stated = (pattern: RegExp): string | undefined => pattern.exec(words)?.slice(1).find(Boolean);
  return {
    line: bands[0]?.line ?? 1,
    board: boardNumberIn(stated(/\b(?:board|bd|deal|hand)\b[:.# ]{0,3}(\d+)/i)) ?? place,
    setting() {
      const seats = SEATINGS[bands.map(({ hands }) => hands.length).join('')];
      if (!seats)
        throw new InputError('It is not clear whose hands these are. Put West and East side by side, below North.');
      const hands = bands.flatMap((band) => band.hands);
      const [dealer, vul] = [stated(DEALER), stated(VULNERABLE)];
      const sides = vul
        ?.replace(/neither|love|nobody/i, 'None')
        .replace(/(?<=[nsew])(?:orth|outh|ast|est)|[-–/ ]/gi, '');
      return {
        deal: dealOfHands((seat) => hands[seats.indexOf(seat)] ?? ''),
        dealer: dealer ? parseSeat(dealer) : null,
        vul: sides ? parseVulnerability(sides) : null,
        notes: {},
      };
    },
    replay: () => undefined,
  };
}

export function* readCompass(file: string): Generator<Draft> {
  let bands: Band[] = [];
  let place = 0;
  for (const band of bandsIn(file)) {
    const seating = [...bands, band].map(({ hands }) => hands.length).join('');
    if (bands.length > 0 && !['12', '121'].includes(seating)) {
      yield draftOf(bands, ++place);
      bands = [];
    }
    bands.push(band);
  }
  if (bands.length > 0) yield draftOf(bands, ++place);
}
