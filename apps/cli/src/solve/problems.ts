import { type Board, InputError, parseBoard, parseCard, parseSeat, parseStrain, quoted } from '@tenace/domain';
import { checkPosition, type PlayPosition } from '@tenace/solver';
import { z } from 'zod';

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
    deal: z.string('must be text, such as "N:" and four hands'),
    board: z.coerce.number('must be a number').nullish(),
    dealer: text.nullish(),
    vul: text.nullish(),
    strain: text.nullish(),
    declarer: text.nullish(),
    played: z.array(text, 'must be a list of cards').nullish(),
  },
  'must be a JSON object with a "deal"',
);

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new InputError(`${quoted(line)} is not JSON. Write one object on each line, as in {"deal": "N:…"}.`);
  }
}

function parseLine(line: string): Problem {
  const parsed = LINE.safeParse(parseJson(line));
  if (!parsed.success) {
    const causes = parsed.error.issues.map(
      ({ path, message }) => `${path.length > 0 ? quoted(path.join('.')) : 'The line'} ${message}.`,
    );
    throw new InputError(causes.join(' '));
  }
  const { strain, declarer, played, ...rest } = parsed.data;
  const board = parseBoard(rest);
  if (!strain && !played?.length) return { board, position: null };
  if (!strain || !declarer) throw new InputError('A position needs both a "strain" and a "declarer".');
  const terms = { strain: parseStrain(strain), declarer: parseSeat(declarer) };
  return { board, position: checkPosition({ ...terms, deal: board.deal, played: (played ?? []).map(parseCard) }) };
}

/** The entries of a JSON Lines file. Blank lines are skipped, but counted. */
export function readProblems(file: string): Entry[] {
  return file.split('\n').flatMap((line, index): Entry[] => {
    const place = `line ${index + 1}`;
    if (line.trim() === '') return [];
    try {
      return [{ place, problem: parseLine(line.trim()) }];
    } catch (error) {
      if (error instanceof InputError) return [{ place, error: error.message }];
      throw error;
    }
  });
}
