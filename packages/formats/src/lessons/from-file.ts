import { decodeText, InputError, MOST_BOARDS, quoted } from '@tenace/domain';
import {
  BLANK_LESSON,
  checkedLesson,
  LESSON_FORMAT,
  type Lesson,
  type LessonBoard,
  MOST_LESSON_BYTES,
  MOST_PAGES,
  MOST_TEXT_LENGTH,
  MOST_TITLE_LENGTH,
  parseLesson,
} from '@tenace/lessons';
import type { Draft } from '../draft.ts';
import { checkFileSize, dealCounter, ReadingStopped } from '../limits.ts';
import type { Part } from '../pages.ts';
import { noDeals, partsOf } from '../read.ts';
import { cueText, type Teaching } from '../teaching.ts';
import { tidyLine, unescapeText } from '../text.ts';
import { lessonBoard, type MadeBoard } from './board.ts';
import { isExported, labelledIn, systemsIn } from './exported.ts';
import { Messages } from './messages.ts';
import { fitted, paragraphs } from './plan.ts';
import type { Bidder } from './whole-deal.ts';

export interface OpenedLesson {
  readonly lesson: Lesson;
  /** What was left out, filled in or changed, in sentences for the teacher. */
  readonly messages: readonly string[];
}

const sizeOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

const hasWords = ({ before, notes, questions, after }: LessonBoard): boolean =>
  before !== '' || after !== '' || notes.length + questions.length > 0;

const titleIn = (text: string | undefined): string =>
  (text ?? '')
    .replace(/\p{Cc}/gu, ' ')
    .trim()
    .slice(0, MOST_TITLE_LENGTH)
    .trim();

/** Gathers a file's parts into a lesson, as far as one has room. */
class Gathering {
  readonly messages = new Messages();
  /** Why nothing more is taken, once that is so. */
  limit: string | undefined;
  readonly #bidder: Bidder | undefined;
  readonly #boards: LessonBoard[] = [];
  readonly #deals = new Set<string>();
  #head: Omit<Lesson, 'boards'>;
  /** The pages since the last board. */
  #waiting: string[] = [];
  #firstFault: string | undefined;
  #size = 0;
  #hasSystems = false;
  #isExported = false;

  constructor(title: string, bidder: Bidder | undefined) {
    this.#head = { ...BLANK_LESSON, title };
    this.#bidder = bidder;
  }

  /** Whether it had a deal that could be read. */
  take(part: Part): boolean {
    if ('texts' in part) {
      if (part.remark) this.messages.add(part.remark);
      this.#waiting.push(paragraphs([...new Set(part.texts.map(cueText))]));
      return false;
    }
    if (this.#boards.length === MOST_BOARDS) this.limit = `A lesson holds at most ${MOST_BOARDS} boards`;
    if (this.limit) return true;
    const teaching = part.teaching?.() ?? { words: [], replay: part.replay };
    if (isExported(teaching)) this.#takeExported(teaching);
    if (this.#boards.length === 0) this.#addPages(this.#waiting.splice(0).filter(Boolean));
    try {
      this.#add(part, teaching, lessonBoard(part, teaching, this.#waiting, this.#bidder));
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#leaveOut(part, teaching, error.message);
      return false;
    }
  }

  addFault(message: string): void {
    this.#firstFault ??= message;
    this.messages.add(message);
  }

  #takeExported(teaching: Teaching): void {
    const systems = systemsIn(teaching);
    this.#isExported = true;
    if (systems && !this.#hasSystems) [this.#head, this.#hasSystems] = [{ ...this.#head, systems }, true];
    this.#addPages(labelledIn(teaching).flatMap(({ label, text }) => (label === 'Page' ? text : [])));
  }

  #addPages(texts: readonly string[]): void {
    const pages = [...this.#head.pages];
    let size = sizeOf(this.#head);
    for (const text of texts)
      for (const page of text.length > MOST_TEXT_LENGTH ? (text.match(LONGEST_PAGE) ?? []) : [text]) {
        size += sizeOf(page) + 1;
        if (pages.length < MOST_PAGES && size + this.#size < MOST_LESSON_BYTES - SMALL_BOARD_BYTES) pages.push(page);
        else
          this.messages.add(
            'The last pages of text before the first board are left out: a lesson has no room for them.',
          );
      }
    if (texts.length > 0) this.#head = { ...this.#head, pages };
  }

  #leaveOut({ board, line }: Draft, teaching: Teaching, cause: string): void {
    const texts = [...teaching.words, ...(teaching.scripts ?? []), ...labelledIn(teaching).map(({ text }) => text)];
    const words = texts.map(tidyLine).find(Boolean);
    const lost = words ? ` So is its text, which starts: ${quoted(words)}` : '';
    this.addFault(
      `The file's board ${board === null ? '' : `${board}, `}at line ${line}${board === null ? '' : ','} is left out.${lost} ${cause}`,
    );
  }

  #add(draft: Draft, teaching: Teaching, { board, record, messages }: MadeBoard): void {
    const number = this.#boards.length + 1;
    if (
      this.#deals.has(record.deal) &&
      !isExported(teaching) &&
      (record.room === 'closed' || record.names) &&
      !hasWords(board)
    ) {
      this.messages.add('A deal that was played at several tables is taken once, from the first.');
      return;
    }
    if (number === 1) {
      const title = titleIn(
        isExported(teaching) ? unescapeText(teaching.tag?.('Event')?.replace(/^\?$/, '') ?? '') : record.event,
      );
      const scoring = /^(?:MP|match ?points)/i.test(record.scoring ?? '') ? 'matchpoints' : 'imps';
      this.#head = { ...this.#head, title: title || this.#head.title, scoring };
    }
    const size = this.#size + sizeOf(board) + Number(number > 1);
    if (size + sizeOf(this.#head) > MOST_LESSON_BYTES) {
      this.limit = `A lesson holds at most ${MOST_LESSON_BYTES / 2 ** 20} MB`;
      return;
    }
    [this.#size, this.#waiting] = [size, []];
    this.#boards.push(board);
    this.#deals.add(record.deal);
    const name =
      draft.board === null || draft.board === number ? `${number}` : `${number} (${draft.board} in the file)`;
    for (const message of messages) this.messages.add(message, name);
  }

  /** The last pages go with the last board. */
  #closed(last: LessonBoard): LessonBoard {
    const cuts: string[] = [];
    const board = { ...last, after: fitted(paragraphs([last.after, ...this.#waiting]), cuts) };
    const isRoom = this.#size - sizeOf(last) + sizeOf(board) + sizeOf(this.#head) <= MOST_LESSON_BYTES;
    for (const cut of isRoom ? cuts : ['The pages after it are left out: the lesson has no room for them.'])
      this.messages.add(cut, `${this.#boards.length}`);
    return isRoom ? board : last;
  }

  opened(line: number): OpenedLesson {
    const last = this.#boards.at(-1);
    const rest = `so the file's boards from line ${line} on are left out. Split the file to use them.`;
    const stop = this.limit ? [`${this.limit}, ${rest}`] : [];
    if (!last) {
      const first = stop[0] ?? this.#firstFault;
      throw first ? new InputError(`None of its boards can be used. ${first}`) : noDeals(this.#waiting.length > 0);
    }
    if (this.#isExported && !this.#hasSystems)
      this.messages.add("The lesson's bidding systems are missing from the file or damaged, so both sides play SAYC.");
    const boards = this.limit ? this.#boards : this.#boards.with(-1, this.#closed(last));
    return { lesson: checkedLesson({ ...this.#head, boards }), messages: [...stop, ...this.messages.list()] };
  }
}

/** Ends at a line's end where it can. */
const LONGEST_PAGE = new RegExp(
  `[^]{1,${MOST_TEXT_LENGTH}}$|[^]{1,${MOST_TEXT_LENGTH - 1}}\n|[^]{1,${MOST_TEXT_LENGTH}}`,
  'g',
);
const SMALL_BOARD_BYTES = 200;

/** A lesson's own file may have come inside a message or a code block. A comment in another format may only quote one. */
function ownText(text: string): string | null {
  const start = text.indexOf('{');
  const isObject = start >= 0 && /^\{\s*["“]\$?\w+["”]\s*:/.test(text.slice(start, start + 200));
  if (!isObject || !text.includes(LESSON_FORMAT) || /\[\w+ "|\|/.test(text.slice(0, start))) return null;
  return text.slice(start, text.lastIndexOf('}') + 1 || undefined);
}

/**
 * Any file that Tenace reads, as a lesson that can be taken. Throws an InputError when it has no board that can be used.
 * Without a `bidder`, missing hands are dealt at random, and a quiz that gives no answer is not marked.
 */
export function lessonFromFile(bytes: Uint8Array, fileName: string, bidder?: Bidder): OpenedLesson {
  checkFileSize(bytes.length);
  const text = decodeText(bytes);
  const own = ownText(text);
  if (own) return { lesson: parseLesson(own), messages: [] };
  const title = titleIn(tidyLine(fileName.replace(/^.*[\\/]|\.\w{1,5}$/g, '').replaceAll('_', ' ')));
  const gathering = new Gathering(title || 'Lesson', bidder);
  const count = dealCounter();
  let line = 1;
  try {
    for (const part of partsOf(text)) {
      ({ line } = part);
      count(gathering.take(part), line);
      if (gathering.limit) break;
    }
  } catch (error) {
    if (!(error instanceof ReadingStopped)) throw error;
    gathering.addFault(`Line ${error.line}: ${error.message}`);
  }
  return gathering.opened(line);
}
