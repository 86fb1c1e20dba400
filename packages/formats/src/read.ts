import { InputError } from '@tenace/domain';
import { entryOf } from './draft.ts';
import type { Entry } from './entry.ts';
import { readJson } from './json.ts';
import { checkFileSize, dealCounter, ReadingStopped } from './limits.ts';
import { readLin } from './lin/read.ts';
import { withoutFence } from './lines.ts';
import { LINK_START, readLinks } from './link.ts';
import { DLM_BOARD, readDlm } from './machines/dlm.ts';
import { MACHINE_RECORD, readFixedRecords } from './machines/fixed-records.ts';
import { type Part, withPages } from './pages.ts';
import { BARE_DEAL, readPbn } from './pbn/read.ts';
import { hasDiagram, readCompass } from './plain/compass.ts';
import { FOUR_COLUMNS, ONE_LINE, readFourColumns, readOneLines } from './plain/dealer.ts';
import { RBN_HANDS, readRbn } from './plain/rbn.ts';

const READERS = {
  pbn: readPbn,
  lin: readLin,
  link: readLinks,
  json: readJson,
  rbn: readRbn,
  dlm: readDlm,
  machine: readFixedRecords,
  'one-line': readOneLines,
  columns: readFourColumns,
  compass: readCompass,
} as const satisfies Record<string, (text: string) => Iterable<Part>>;

type Format = keyof typeof READERS;

/** The surest signs come first, because a comment in one format may quote another. */
const SIGNS: readonly (readonly [Format, RegExp])[] = [
  ['json', /^(?:\[\s*)?\{\s*"\w+"\s*:/],
  ['lin', /^[a-z]{2}\|/i],
  ['pbn', /^[ \t]{0,80}\[ ?Deal\s{0,80}["“]/im],
  ['lin', /^[ \t]{0,80}(?:md|pn|qx|vg)\|/im],
  ['pbn', BARE_DEAL],
  ['link', LINK_START],
  ['lin', /\|md\|/i],
  ['json', /^[ \t]{0,80}\{ ?"\w+" ?:/m],
  ['pbn', /\[\s{0,80}(?:Deal|Board|Event)\s{0,80}["“]/i],
  ['machine', MACHINE_RECORD],
  ['dlm', DLM_BOARD],
  ['rbn', RBN_HANDS],
  ['one-line', ONE_LINE],
  ['columns', FOUR_COLUMNS],
];

export function formatOf(text: string): Format | null {
  const content = text.trimStart();
  return SIGNS.find(([, sign]) => sign.test(content))?.[0] ?? (hasDiagram(content) ? 'compass' : null);
}

export const noDeals = (hasPages: boolean): InputError =>
  new InputError(
    hasPages
      ? 'There are no deals in it: it has only text, or diagrams in which no hand has 13 cards.'
      : "There are no deals in it. Tenace reads PBN, LIN, RBN, handviewer links, board records, diagrams and dealing machines' files.",
  );

/** A file's boards, unchecked, and its pages of text. */
export function partsOf(input: string): Iterable<Part> {
  checkFileSize(input.length);
  // Joined files carry byte-order marks in the middle, old ones end in Ctrl-Z, and pages paste no-break spaces.
  const text = withoutFence(input)
    .replace(/\r\n?/g, '\n')
    .replaceAll('\uFEFF', '')
    .replaceAll('\x1A', '')
    .replace(/[\u00A0\u2028\u2029]/g, ' ');
  const format = formatOf(text);
  return format ? READERS[format](text) : [];
}

/**
 * Each board of a file, one at a time. Its deal may lack hands. A bad board is an entry with a fault;
 * only text that is too long or holds no board at all throws an InputError.
 */
export function* readEntries(input: string): Generator<Entry> {
  let [found, hasParts] = [false, false];
  function* parts(): Generator<Part> {
    for (const part of partsOf(input)) {
      hasParts = true;
      yield part;
    }
  }
  const count = dealCounter();
  try {
    for (const draft of withPages(parts())) {
      found = true;
      const entry = entryOf(draft);
      count(entry.record !== null, entry.line);
      yield entry;
    }
  } catch (error) {
    if (!(error instanceof ReadingStopped)) throw error;
    yield { line: error.line, record: null, fault: { board: null, line: error.line, cause: error.message } };
    return;
  }
  if (!found) throw noDeals(hasParts);
}
