// What a pupil sends where there is no server. The same text is the file, and rides in the link.
import { type LessonReport, lessonReportSchema, type PupilBoard, pupilNameSchema } from '@tenace/api';
import { decodeText, InputError, recordOf } from '@tenace/domain';
import { boardIn } from '../grid/played-board.ts';

const FORMAT = 'tenace-results';
/** Raise it whenever an earlier release would refuse or drop something that this one writes. */
const VERSION = 1;

export const MOST_FILE_MEGABYTES = 4;

export interface SentResults extends LessonReport {
  readonly name: string;
}

const resultsSchema = lessonReportSchema.extend({
  name: pupilNameSchema,
  // It becomes part of an address.
  lesson_id: lessonReportSchema.shape.lesson_id.regex(/^[\w:-]+$/),
  boards: lessonReportSchema.shape.boards.min(1),
});

export const resultsText = (results: SentResults): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...results });

const notResults = (): InputError => new InputError("That is not a pupil's results from Tenace.");

const damaged = (): InputError => new InputError('Those results are damaged or cut short. Ask for them again.');

/** It is finished, and its contract and score follow from its calls and cards. */
function isSound(sent: PupilBoard): boolean {
  try {
    const record = recordOf(boardIn(sent));
    const agrees = (['contract', 'declarer', 'tricks', 'score_ns'] as const).every((key) => record[key] === sent[key]);
    return agrees && sent.score_ns !== null && sent.answers.length === sent.questions.length;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Throws an InputError. */
export function parseResults(text: string): SentResults {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw text.includes(FORMAT) ? damaged() : notResults();
  }
  const { format, version } = Object(value);
  if (format !== FORMAT) throw notResults();
  if (version > VERSION) throw new InputError('Those results are from a newer Tenace. Update this one to open them.');
  const { data } = resultsSchema.safeParse(value);
  if (!data?.boards.every((board, index) => board.board === index + 1 && isSound(board))) throw damaged();
  return data;
}

export async function readResults(file: Blob): Promise<SentResults> {
  if (file.size > MOST_FILE_MEGABYTES * 2 ** 20)
    throw new InputError(`That file is too large for a pupil's results: the most is ${MOST_FILE_MEGABYTES} MB.`);
  return parseResults(decodeText(new Uint8Array(await file.arrayBuffer())));
}
