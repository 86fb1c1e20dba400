// Finds the hands in text that has been pasted from a book, a web page or an e-mail.
import { parseSeat, type Seat } from '@tenace/domain';
import { ReadingStopped } from '../limits.ts';
import { type IndentedLine, linesOf } from '../lines.ts';

/** Hands that stand side by side. */
export interface Band {
  readonly line: number;
  /** As in KQ4.AQ8.K9873.K2. */
  readonly hands: readonly string[];
  /** A seat for each hand, if they are named. */
  readonly seats: readonly Seat[] | undefined;
  /** Its own lines, after those since the band before. */
  readonly words: readonly string[];
}

const WIDEST = 200;
/** Of the words above a band. */
const LINES_KEPT = 40;
/** Room for several thousand diagrams. Each line is searched in several ways, so a longer text would take too long. */
const MOST_LINES = 100_000;

const RANK = '(?:10|[AKQJT2-9x])';
const RANKS = `${RANK}(?:(?:, ?|[ -])?${RANK}){0,12}(?![\\p{L}\\d])`;
const VOID = '(?:[-–—−]{1,3}|void|none)';

/** Solid, hollow, and as a word processor's Symbol font is pasted. After a level, one is part of a bid. */
const SIGNS = [
  ['♠♤ª\\uF0AA', 's', 'pade'],
  ['♥♡©\\uF0A9', 'h', 'eart'],
  ['♦♢¨\\uF0A8', 'd', 'iamond'],
  ['♣♧§\\uF0A7', 'c', 'lub'],
].map(
  ([symbols, letter, rest]) =>
    `(?:(?<!(?:^|\\s)[1-7])(?:[${symbols}][\\uFE0E\\uFE0F]?|[!@]${letter})|(?<![^\\s|>:,])${letter}(?:${rest}s?)?(?=[\\s:–—-]|$|${RANKS}))`,
);

/** A void may be a dash, a word or nothing. */
const SUITED = SIGNS.map((sign) => `${sign}(?: ?[:–-](?![–-]))?(?:\\t| {0,4})(${RANKS})?`);
const HOLDINGS = SUITED.map((pattern) => new RegExp(pattern, 'giu'));
const BARE = new RegExp(`(?<=^|^> |\\t| {2})(?:(${RANKS})|${VOID})(?=$|\\t| {2})`, 'giu');

const SEAT_WORD = '(?:north|east|south|west)';
/** As in "North", or "North (dummy):". */
const NAME = `(${SEAT_WORD})(?: \\([^()]{1,40}\\))?:?`;
const DOTTED = Array(4).fill(`(?:(${RANK}{1,13})|-)?`).join('\\.');
const WHOLE_HAND = `${SUITED.join(`${VOID}?[ \\t,;]{0,8}`)}|${DOTTED}`;
const NAMED_HAND = new RegExp(`(?:\\b${NAME}\\s{1,20}|\\b([nesw]): {0,20})(?:${WHOLE_HAND})`, 'giu');
const LONE_NAME = new RegExp(`^(?:> ?){0,9}${NAME}$`, 'i');
/** A name that stands apart from other words, so not that of "North deals" or "4♠ by South". */
const HEADING = new RegExp(
  `(?<=^|> |\\t| {2}|(?:${SEAT_WORD}|\\)) )(?<!(?:dealer|dlr)[:.\\s]{0,8})${NAME}(?=$|\\t| {2}| ${SEAT_WORD}| [♠♤])`,
  'gi',
);

const isEmpty = (hand: string): boolean => hand === '...';

const handOf = (holdings: readonly (string | undefined)[]): string =>
  holdings.map((holding = '') => holding.replace(/[, -]/g, '')).join('.');

type Found = Pick<Band, 'hands' | 'seats'>;

/** As in "North: ♠KQ4 ♥AQ8 ♦K9873 ♣K2". The name may stand on the line above. */
function namedOn(text: string, above: string): Found | null {
  const found = [...`${LONE_NAME.test(above) ? above : ''} ${text}`.matchAll(NAMED_HAND)];
  const hands = found.map((match) => handOf(match.slice(7).some(Boolean) ? match.slice(7) : match.slice(3, 7)));
  if (hands.every(isEmpty)) return null;
  return { hands, seats: found.map(([, word, letter]) => parseSeat(word ?? letter ?? '')) };
}

/** A line may have more that looks like a holding, such as the lead. The row with fewest says where the hands stand. */
function handsIn(rows: readonly string[], patternOf: (suit: number) => RegExp): string[] {
  const found: RegExpExecArray[][] = [];
  for (const [suit, row] of rows.entries()) {
    const holdings = [...row.matchAll(patternOf(suit))];
    if (holdings.length === 0) return [];
    found.push(holdings);
  }
  const fewest = found.reduce((one, other) => (other.length < one.length ? other : one));
  const nearest = (row: readonly RegExpExecArray[], column: number): RegExpExecArray =>
    row.reduce((one, other) => (Math.abs(other.index - column) < Math.abs(one.index - column) ? other : one));
  return fewest.map(({ index }, place) =>
    handOf(found.map((row) => (row.length === fewest.length ? row[place] : nearest(row, index))?.[1])),
  );
}

/** Without suit signs, only their length tells hands from a table of figures. */
const isAboutWhole = (hand: string): boolean => Math.abs(hand.replaceAll('10', 'T').length - 16) <= 1;

function stackedIn(rows: readonly string[], above: readonly string[]): Found | null {
  const signed = handsIn(rows, (suit) => HOLDINGS[suit] as RegExp);
  const hands = signed.every(isEmpty) ? handsIn(rows, () => BARE).filter(isAboutWhole) : signed;
  if (hands.length === 0) return null;
  // A player's name may stand between the seat's and the cards.
  const headings = [rows[0] ?? '', ...above.toReversed()].map((text) => [...text.matchAll(HEADING)]);
  return {
    hands,
    seats: headings.find(({ length }) => length === hands.length)?.map(([, seat = '']) => parseSeat(seat)),
  };
}

/** The last band has no hands: it holds the closing words. */
export function* bandsIn(file: string): Generator<Band> {
  let lines: IndentedLine[] = [];
  let stop: ReadingStopped | undefined;
  for (const { line, text, indent } of linesOf(file)) {
    if (line > MOST_LINES) {
      stop = new ReadingStopped(line, 'A text of diagrams may have at most 100,000 lines.');
      break;
    }
    if (lines.length === 2 * LINES_KEPT) lines = lines.slice(LINES_KEPT);
    lines.push({ line, indent, text: text.slice(0, WIDEST) });
    const last = lines.slice(-6).map((each) => ' '.repeat(Math.min(each.indent, WIDEST)) + each.text);
    const named = namedOn(text.slice(0, WIDEST), last.at(-2)?.trim() ?? '');
    const found = named ?? (last.length < 4 ? null : stackedIn(last.slice(-4), last.slice(0, -4)));
    if (!found) continue;
    yield { ...found, line: lines.at(named ? -1 : -4)?.line ?? line, words: lines.map((each) => each.text) };
    lines = [];
  }
  yield { line: lines[0]?.line ?? 1, hands: [], seats: undefined, words: lines.map(({ text }) => text) };
  if (stop) throw stop;
}
