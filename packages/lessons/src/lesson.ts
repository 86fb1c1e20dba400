// A lesson is plain data, in the exact notation. docs/lessons.md describes the format.
import type { Call, Card, Move, Seat, Side, SystemSource, Vulnerability } from '@tenace/domain';

export const LESSON_FORMAT = 'tenace-lesson';
/** Raise it whenever an earlier release would refuse or drop something that this one writes. */
export const LESSON_VERSION = 1;

export const LESSON_SCORINGS = ['imps', 'matchpoints'] as const;

export const MOST_TITLE_LENGTH = 120;
export const MOST_TEXT_LENGTH = 20_000;
export const MOST_PAGES = 100;
/** As JSON, in UTF-8. */
export const MOST_LESSON_BYTES = 2 ** 20;

export interface LessonSystem {
  readonly name: string;
  readonly source: SystemSource;
}

/** Shown once `step` calls and cards of the script have been made. */
export interface Note {
  readonly step: number;
  readonly text: string;
}

/** Asked once `step` calls and cards of the script have been made. The answer is the script's next move. */
export interface Question {
  readonly step: number;
  readonly prompt: string;
  /** Other answers that are right. */
  readonly accept: readonly Move[];
  /** Shown only after the choice. */
  readonly reason: string;
}

export interface LessonBoard {
  readonly deal: string;
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  /** The pupil's. */
  readonly seat: Seat;
  /** With `play`, the script: the robots keep to it for as long as the pupil does. It may stop anywhere. */
  readonly auction: readonly Call[];
  readonly play: readonly Card[];
  /** How many of the script's calls and cards have been made when the pupil sits down. */
  readonly start: number;
  readonly before: string;
  readonly notes: readonly Note[];
  readonly questions: readonly Question[];
  /** Shown with the result. */
  readonly after: string;
}

export interface Lesson {
  readonly format: typeof LESSON_FORMAT;
  readonly version: typeof LESSON_VERSION;
  readonly title: string;
  /** Read before the first board. */
  readonly pages: readonly string[];
  readonly scoring: (typeof LESSON_SCORINGS)[number];
  readonly systems: Readonly<Record<Side, LessonSystem>>;
  readonly boards: readonly LessonBoard[];
}

/** A lesson before anything is written in it. */
export const BLANK_LESSON: Lesson = {
  format: LESSON_FORMAT,
  version: LESSON_VERSION,
  title: '',
  pages: [],
  scoring: 'imps',
  systems: { NS: { name: 'SAYC', source: 'sayc' }, EW: { name: 'SAYC', source: 'sayc' } },
  boards: [],
};

/** A board with no script and no words. */
export const BLANK_SCRIPT: Omit<LessonBoard, 'deal' | 'dealer' | 'vul'> = {
  seat: 'S',
  auction: [],
  play: [],
  start: 0,
  before: '',
  notes: [],
  questions: [],
  after: '',
};

/** A title that can be told from the one that it was, within the limit. */
export const markedTitle = (title: string, mark: string): string =>
  `${title.slice(0, MOST_TITLE_LENGTH - mark.length - 3).replace(/\p{Cs}$/u, '')} (${mark})`.trim();
