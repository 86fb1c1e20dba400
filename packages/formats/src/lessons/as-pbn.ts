import { allSteps, formatDeal, isBid, isCall, type Move, parseBoard, recordOf } from '@tenace/domain';
import { LESSON_VERSION, type Lesson, type LessonBoard, scriptOf } from '@tenace/lessons';
import { bracedLines, gameLines, quote, tag, writeGames } from '../pbn/write.ts';
import { escapeText } from '../text.ts';
import { encodePbn, type WrittenFile } from '../write.ts';
import { TAGS } from './exported.ts';

/** What a reader would drop, tidy, or take for HTML or a script's directive. */
const UNSAFE =
  /[{}\\\u00A0\u2028\u2029\uFEFF\p{Cs}]|(?!\n)\p{Cc}|<(?=[a-z/])|\[(?=bid|accept|choose-card|show|play|next|rotate|reset|role|stage|auction)/giu;
const UNSAFE_IN_TAG = /[\u00A0\u2028\u2029\uFEFF\p{Cs}\p{Cc}]|<(?=[a-z/])/giu;
/** Leaves room for the tag's name within the standard's line. */
const SYSTEMS_PART = /.{1,220}/g;

/** A lesson's !S is PBN's \S. */
const comment = (label: string, text: string): string[] =>
  bracedLines(
    `${label}: ${escapeText(text, UNSAFE)
      .replace(/!([SHDC])(?![a-wyz])/g, '\\$1')
      .replaceAll('\n', '\\n')}`,
  );

const written = (move: Move): string =>
  isBid(move) ? move.replace(/[SHDC]/, '\\$&') : isCall(move) ? move : `\\${move.replace('T', '10')}`;

function commentsOf(board: LessonBoard): string[] {
  const { auction, notes, questions, after } = board;
  const move = (count: number): string => (count > auction.length ? `card ${count - auction.length}` : `call ${count}`);
  return [
    ...notes.flatMap(({ step, text }) => comment(step === 0 ? 'At the start' : `After ${move(step)}`, text)),
    ...questions.flatMap(({ step, prompt, accept, reason }) => {
      const answers = [...scriptOf(board).slice(step, step + 1), ...accept].map(written).join(' or ');
      return [
        ...comment(`Question for ${move(step + 1)}`, prompt),
        ...comment(`Answer for ${move(step + 1)} (${answers})`, reason),
      ];
    }),
    ...(after ? comment('After the board', after) : []),
  ];
}

function systemsTags({ systems }: Lesson): string[] {
  const bytes = new TextEncoder().encode(JSON.stringify(systems));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return (base64.match(SYSTEMS_PART) ?? []).map((part, place) => tag(TAGS.systems + (place + 1), part));
}

function boardLines(lesson: Lesson, board: LessonBoard, place: number): string[] {
  const parsed = parseBoard({ ...board, board: place + 1 });
  const scoring = lesson.scoring === 'imps' ? 'IMP' : 'MP';
  const [, ...lines] = gameLines({ ...recordOf(parsed), tricks: null, score_ns: null, scoring });
  const afterTag = (name: string): number => lines.findIndex((line) => line.startsWith(`[${name} `)) + 1;
  return [
    tag('Event', quote(lesson.title, UNSAFE_IN_TAG)),
    ...(place === 0 ? lesson.pages.flatMap((page, count) => comment(`Page ${count + 1}`, page)) : []),
    ...lines.slice(0, afterTag('Deal')),
    ...(board.before ? comment('Before the board', board.before) : []),
    ...lines.slice(afterTag('Deal'), afterTag('Result')),
    tag('Student', board.seat),
    ...(board.deal === formatDeal(parsed.deal) ? [] : [tag(TAGS.deal, quote(board.deal, UNSAFE_IN_TAG))]),
    tag(TAGS.version, LESSON_VERSION),
    tag(TAGS.start, board.start),
    ...(place === 0 ? systemsTags(lesson) : []),
    ...lines.slice(afterTag('Result')),
    ...commentsOf(board),
  ];
}

/** Ordinary boards, with the words as comments. `lessonFromFile` gives the same lesson back. */
export const lessonAsPbn = (lesson: Lesson): WrittenFile =>
  allSteps(encodePbn(writeGames(lesson.boards, (board, place) => boardLines(lesson, board, place))));
