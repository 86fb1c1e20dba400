import {
  type AnnotatedBoard,
  type Annotations,
  type Board,
  type BoardText,
  contractOf,
  InputError,
  OCCASION_FIELDS,
  type OccasionField,
  parseBoard,
  progressOf,
  ROOMS,
  sideOf,
} from '@tenace/domain';
import { z } from 'zod';
import { isShorterThan, MOST_MEMBERS } from './long-json.ts';
import { MOST_CALLS, seatSchema } from './notation.ts';

/** As JSON. A board is written to a file in one step, so this bounds the step. */
export const LONGEST_NOTES = 2 ** 20;

const name = z.string().max(500).nullish();

const annotations = z.object({
  ...(Object.fromEntries(OCCASION_FIELDS.map((field) => [field, name])) as Record<OccasionField, typeof name>),
  room: z.enum(ROOMS).nullish(),
  names: z.partialRecord(seatSchema, name).nullish(),
  alerts: z
    .array(z.object({ index: z.int().min(0), alert: z.boolean().default(false), text: z.string().default('') }))
    .max(MOST_CALLS)
    .nullish(),
  comments: z
    .array(z.object({ after: z.int().min(0), text: z.string() }))
    .max(MOST_MEMBERS)
    .nullish(),
});

/** What a record to start from may say beyond its moves. */
export const RECORD_FIELDS = {
  tricks: z.int().min(0).max(13).nullish().describe("Declarer's total: a claim, when the play has begun but not ended"),
  ...annotations.shape,
};

function claimed(board: Board, tricks: number | null | undefined): Board {
  const contract = contractOf(board);
  if (!contract || typeof tricks !== 'number' || board.played.length % 52 === 0) return board;
  const { won, finished } = progressOf(contract, board.played);
  const least = won[sideOf(contract.declarer)];
  const most = least + 13 - finished.length;
  if (tricks < least || tricks > most) {
    throw new InputError(`Declarer is said to take ${tricks} tricks, but the play allows ${least} to ${most}.`);
  }
  return { ...board, claimed: tricks };
}

const given = (fields: object): object =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value && Object.keys(value).length > 0));

/** Keeps only the words about moves that the record has: the game may go on differently. */
export function parseRecord(text: BoardText & z.infer<z.ZodObject<typeof RECORD_FIELDS>>): AnnotatedBoard {
  const board = claimed(parseBoard(text), text.tricks);
  const { names, alerts, comments, ...occasion } = annotations.parse(text);
  const notes: Annotations = given({
    ...occasion,
    names: given(names ?? {}),
    alerts: alerts?.filter(({ index }) => index < board.auction.length),
    comments: comments?.filter(({ after }) => after <= board.auction.length + board.played.length),
  });
  if (!isShorterThan(notes, LONGEST_NOTES)) throw new InputError('Its comments and alerts come to over 1 MB.');
  return Object.keys(notes).length > 0 ? { ...board, notes } : board;
}
