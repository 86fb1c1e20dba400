import { type Board, InputError, parseBoard, parseCard, parseSeat, parseStrain } from '@tenace/domain';
import {
  dealCounter,
  type FileRecord,
  formatOf,
  type Line,
  linesOf,
  ReadingStopped,
  readEntries,
  withoutFence,
  withWholeDeal,
} from '@tenace/formats';
import { checkPosition, type PlayPosition } from '@tenace/solver';
import { z } from 'zod';
import { BOARD_FIELDS, parseJsonLine } from '../input/json-lines.ts';

/** A whole board, whose table and par are wanted, or a position in it, whose cards' values are. */
export interface Problem {
  readonly board: Board;
  readonly position: PlayPosition | null;
}

/** One item of a file. `place` is how a person finds it, such as "line 3". */
export type Entry = { readonly place: string } & ({ readonly problem: Problem } | { readonly error: string });

const text = z.string('must be text');

const LINE = z.object(
  {
    ...BOARD_FIELDS,
    strain: text.nullish(),
    declarer: text.nullish(),
    played: z.array(text, 'must be a list of cards').nullish(),
  },
  'must be a JSON object with a "deal"',
);

function parseLine(line: string): Problem {
  const { strain, declarer, played, ...rest } = parseJsonLine(LINE, line);
  const board = parseBoard(rest);
  if (!strain && !played?.length) return { board, position: null };
  if (!strain || !declarer) throw new InputError('A position needs both a "strain" and a "declarer".');
  const terms = { strain: parseStrain(strain), declarer: parseSeat(declarer) };
  return { board, position: checkPosition({ ...terms, deal: board.deal, played: (played ?? []).map(parseCard) }) };
}

function entryOn({ line, text }: Line): Entry {
  const place = `line ${line}`;
  try {
    return { place, problem: parseLine(text) };
  } catch (error) {
    if (error instanceof InputError) return { place, error: error.message };
    throw error;
  }
}

function readJsonLines(file: string): Entry[] {
  const [entries, count] = [[] as Entry[], dealCounter()];
  try {
    for (const line of linesOf(withoutFence(file))) {
      const entry = entryOn(line);
      count('problem' in entry, line.line);
      entries.push(entry);
    }
  } catch (error) {
    if (!(error instanceof ReadingStopped)) throw error;
    entries.push({ place: `line ${error.line}`, error: error.message });
  }
  return entries;
}

/** Only the deal is solved, so a fault in a board's auction or play does not matter. */
const readBoards = (file: string): Entry[] =>
  Array.from(readEntries(file), withWholeDeal).map(({ line, record, fault }) => {
    if (fault && !record) return { place: `board ${fault.board ?? '?'}, line ${fault.line}`, error: fault.cause };
    const board = parseBoard({ ...(record as FileRecord), auction: [], play: [] });
    return { place: `line ${line}`, problem: { board, position: null } };
  });

export const readProblems = (file: string): Entry[] =>
  (formatOf(file) ?? 'json') === 'json' ? readJsonLines(file) : readBoards(file);
