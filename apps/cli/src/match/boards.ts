import { bySeat, byStrain, InputError, parseBoard } from '@tenace/domain';
import { type MatchBoard, seededBoard } from '@tenace/match';
import { z } from 'zod';
import { BOARD_FIELDS, parseJsonLine } from '../input/json-lines.ts';
import { readText } from '../input/read-text.ts';

export interface BoardChoice {
  readonly skip: number;
  readonly boards?: number;
  readonly seed: number;
}

const SEEDED_BOARDS = 200;

const FROM_0_TO_13 = 'must be a whole number from 0 to 13';
const tricks = z.preprocess(
  // A spreadsheet may save numbers as text.
  (value) => (typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value),
  z.int(FROM_0_TO_13).min(0, FROM_0_TO_13).max(13, FROM_0_TO_13),
);
const byDeclarer = z.object(
  byStrain(() => tricks),
  'must give the tricks in C, D, H, S and NT',
);

const LINE = z.object(
  {
    ...BOARD_FIELDS,
    id: z.union([z.string(), z.number()], 'must be text or a number').nullish(),
    // In a board record, `tricks` is the number that declarer took, which is no table.
    tricks: z.preprocess(
      (value) => (typeof value === 'number' ? null : value),
      z
        .object(
          bySeat(() => byDeclarer),
          'must be a table by declarer and strain',
        )
        .nullish(),
    ),
  },
  'must be a JSON object with a "deal"',
);

function boardOn(line: string, number: number): MatchBoard {
  try {
    const { id, tricks, ...text } = parseJsonLine(LINE, line);
    const { deal, dealer, vul } = parseBoard(text);
    return { id: String(id ?? text.board ?? `line ${number}`), deal, dealer, vul, tricks: tricks ?? undefined };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`line ${number}: ${error.message}`) : error;
  }
}

/** A bad line stops the match before it starts, since a figure must say which deals it rests on. */
export async function boardsOf(file: string | undefined, { skip, boards, seed }: BoardChoice): Promise<MatchBoard[]> {
  if (file === undefined) {
    return Array.from({ length: boards ?? SEEDED_BOARDS }, (_, index) => seededBoard(seed, skip + index + 1));
  }
  const lines = (await readText(file))
    .split('\n')
    .map((line, index) => ({ line: line.trim(), number: index + 1 }))
    .filter(({ line }) => line !== '');
  if (lines.length === 0) throw new InputError(`There are no deals in ${file === '-' ? 'the input' : file}.`);
  if (lines.length <= skip) throw new InputError(`--skip ${skip} leaves none of the ${lines.length} deals.`);
  return lines.slice(skip, boards && skip + boards).map(({ line, number }) => boardOn(line, number));
}
