import { InputError, type Seat } from '@tenace/domain';
import type { Draft } from './draft.ts';
import type { FileRecord } from './entry.ts';
import { checkBoardLength } from './limits.ts';
import { EXTRAS_TAG, LIN_SEATS, type Pair } from './lin/notation.ts';
import { partsOfPairs } from './lin/read.ts';
import { scanPairs } from './lin/scan.ts';
import { writeLinBoard } from './lin/write.ts';
import { type Line, linesOf } from './lines.ts';
import type { Part } from './pages.ts';
import { escapeText } from './text.ts';

const HANDVIEWER = 'https://www.bridgebase.com/tools/handviewer.html';

export const LINK_START = /handviewer\.html?\?|[?&]lin=/i;

type Query = ReadonlyMap<string, string>;

/** Unlike `decodeURIComponent`, it leaves a stray % alone and takes Latin-1. */
const decode = (text: string): string =>
  text.replaceAll('+', ' ').replace(/(?:%[0-9a-f]{2}){1,3000}/gi, (run) => {
    try {
      return decodeURIComponent(run);
    } catch {
      const bytes = Uint8Array.from(run.slice(1).split('%'), (byte) => Number.parseInt(byte, 16));
      return new TextDecoder('windows-1252').decode(bytes, { stream: true }).replace(/\r\n?/g, '\n');
    }
  });

/** An ampersand that starts no parameter belongs to someone's text. */
function parseQuery(link: string): Query {
  const query = link
    .slice(link.indexOf('?') + 1)
    .trim()
    .replace(/[>"]$/, '')
    .replaceAll('&amp;', '&');
  return new Map(
    query.split(/&(?=\w{1,12}=)/).map((parameter) => {
      const equals = parameter.indexOf('=');
      return [parameter.slice(0, equals).toLowerCase(), decode(parameter.slice(equals + 1))];
    }),
  );
}

/** Calls or cards, with `(explanations)` and `{comments}` among them. */
function* movesIn(text: string, tag: string): Generator<[string, string]> {
  for (const [moves, explanation, comment] of text.matchAll(/\(([^)]*)\)?|\{([^}]*)\}?|[^({]+/g)) {
    if (explanation !== undefined) yield ['an', explanation];
    else yield comment === undefined ? [tag, moves] : ['nt', comment];
  }
}

/** A link with a parameter for each hand, as the LIN that says the same. */
function pairsOfParameters(query: Query): [string, string][] {
  const given = (name: string): string => query.get(name) ?? '';
  const dealer = LIN_SEATS.indexOf((given('d')[0]?.toUpperCase() ?? 'N') as Seat) + 1;
  const seats = LIN_SEATS.map((seat) => seat.toLowerCase());
  // An auction of `-4sxe` gives only the contract and its declarer.
  const [, contract, declarer] = /^-(\d(?:nt?|[cdhs])x{0,2})([nesw])$/i.exec(given('a')) ?? [];
  return [
    ['md', dealer + seats.map(given).join(',')],
    ['pn', seats.map((seat) => escapeText(given(`${seat}n`), /,/g)).join(',')],
    ['ah', given('b')],
    ['sv', given('v')],
    [EXTRAS_TAG, JSON.stringify({ contract, declarer })],
    ...movesIn(contract ? '' : given('a'), 'mb'),
    ...movesIn(given('p'), 'pc'),
    ['mc', given('c')],
  ];
}

function pairsOfLink(link: string, line: number): Pair[] {
  const query = parseQuery(link);
  const lin = query.get('lin');
  if (lin) return [...scanPairs(lin)].map((pair) => ({ ...pair, line }));
  const hasHands = LIN_SEATS.some((seat) => query.has(seat.toLowerCase()));
  return hasHands ? pairsOfParameters(query).map(([tag, value]) => ({ tag, value, line })) : [];
}

const withoutDeal = (line: number): Draft => ({
  line,
  board: null,
  setting: () => {
    throw new InputError('The link holds no deal. Open it at BBO, and export the deal as a handviewer link.');
  },
  replay: () => undefined,
});

const runsOn = (next: string): boolean => /^\S+$/.test(next) && /[%|=]/.test(next) && !LINK_START.test(next);

/** Each link starts on a line of its own. E-mail may have broken one over several. */
function* linksIn(file: string): Generator<Line> {
  let link: Line | null = null;
  let lastLine = 0;
  for (const { line, text } of linesOf(file)) {
    if (link && line === lastLine + 1 && runsOn(text)) {
      link = { line: link.line, text: link.text + text };
      checkBoardLength(link.text.length, link.line);
    } else {
      if (link) yield link;
      const start = text.search(LINK_START);
      link = start < 0 ? null : { line, text: text.slice(start).replace(/^&/, '?') };
    }
    lastLine = line;
  }
  if (link) yield link;
}

export function* readLinks(file: string): Generator<Part> {
  for (const { line, text } of linksIn(file)) {
    const parts = [...partsOfPairs(pairsOfLink(text, line))];
    yield* parts.some((part) => !('texts' in part)) ? parts : [withoutDeal(line)];
  }
}

/** Brackets and quotes are encoded too, or a message or a page would end the link at them. */
export function writeLink(record: FileRecord): string {
  const lin = encodeURIComponent(writeLinBoard(record).replace(/\p{Cs}/gu, '\uFFFD'));
  return `${HANDVIEWER}?lin=${lin.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)}`;
}
