import { chooserOf, decodeText, formatDeal, isUserTurn, legalMovesIn, phaseOf, SEATS, seatView } from '@tenace/domain';
import { BLANK_LESSON, BLANK_SCRIPT, boardAt, checkedLesson } from '@tenace/lessons';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyBoard } from '../../domain/test/arbitraries.ts';
import { lessonAsPbn, lessonFromFile } from '../src/lessons/index.ts';
import { recordsOf } from './helpers.ts';

const AWKWARD = [
  ...'"\\|{}[];%#?-&*!()é♠李Ж😀 \t\r\n\u00A0\u2028\uFEFF\0\x1A',
  ...[
    '\n\n',
    '  ',
    '\uD800',
    '[BID 3NT]',
    '[bid [NEXT] x]',
    '[Deal "N:"]',
    '&#124;',
    '&amp;',
    '\\n',
    '\\S',
    '!S',
    '!Ha',
    'Ã©',
  ],
  ...['<b>', '```', 'After call 1: ', 'HCP 1 2 3 4', '"format":"tenace-lesson"', 'a', 'some plain words '],
];
const textOf = (most) =>
  fc.array(fc.constantFrom(...AWKWARD), { maxLength: most, size: 'max' }).map((parts) => parts.join(''));
const text = fc.oneof(textOf(3), textOf(80));
const line = textOf(5).map((each) => each.replace(/\p{Cc}/gu, '').trim() || '#');
const system = fc.record({
  name: line,
  source: fc.oneof(fc.constantFrom('sayc', 'acol'), fc.record({ 'mine.yaml': text }, { noNullPrototype: true })),
});

const anyLessonBoard = anyBoard.chain(({ deal, dealer, vul, auction, played }) => {
  const step = fc.nat(auction.length + played.length);
  return fc
    .record({
      first: fc.constantFrom('N', 'N', 'W'),
      seat: fc.constantFrom(...SEATS),
      ...{ start: step, before: text, after: text },
      notes: fc.array(fc.record({ step, text }), { maxLength: 3 }),
      asked: fc.uniqueArray(fc.record({ step, prompt: text, reason: text }), {
        selector: (each) => each.step,
        maxLength: 8,
      }),
    })
    .map(({ first, asked, ...rest }) => {
      const board = { ...rest, deal: formatDeal(deal, first), dealer, vul, auction, play: played };
      const questions = asked.flatMap((question) => {
        const state = boardAt(board, question.step);
        if (!isUserTurn(state) || question.step === auction.length + played.length) return [];
        return { ...question, accept: legalMovesIn(seatView(state, chooserOf(state))).slice(question.step % 5) };
      });
      const start = Math.min(board.start, ...questions.map((each) => each.step));
      return { ...board, questions, start: phaseOf(boardAt(board, start)) === 'finished' ? 0 : start };
    });
});

const anyLesson = fc
  .record({
    title: line,
    pages: fc.array(text, { maxLength: 2 }),
    scoring: fc.constantFrom('imps', 'matchpoints'),
    systems: fc.record({ NS: system, EW: system }),
    boards: fc.array(anyLessonBoard, { minLength: 1, maxLength: 2 }),
  })
  .map((parts) => checkedLesson({ ...BLANK_LESSON, ...parts }));

test('a lesson comes back from PBN as it went, and other readers see its boards', () => {
  fc.assert(
    fc.property(anyLesson, (lesson) => {
      const { bytes } = lessonAsPbn(lesson);
      expect(lessonFromFile(bytes, 'other name.pbn')).toEqual({ lesson, messages: [] });
      expect(recordsOf(decodeText(bytes))).toMatchObject(lesson.boards.map(({ auction, play }) => ({ auction, play })));
    }),
    { numRuns: 60 },
  );
});

const BOARD = {
  ...BLANK_SCRIPT,
  ...{ deal: 'N:K642.AK86.J.J532 9.QJT93.AK654.A7 AT873..Q983.QT84 QJ5.7542.T72.K96', dealer: 'N', vul: 'None' },
  auction: ['1C', '1H', '1S', 'Pass', 'Pass', 'Pass'],
  play: ['H2'],
  notes: [{ step: 7, text: 'Count.' }],
  questions: [{ step: 2, prompt: 'Your call?', accept: ['X'], reason: 'Bid 1!S.' }],
};
const PBN = decodeText(lessonAsPbn({ ...BLANK_LESSON, title: 'Responding', boards: [BOARD] }).bytes);
const edited = (from, to) => lessonFromFile(Buffer.from(PBN.replace(from, to)), '');

test('its comments can be read in any program', () => {
  expect(recordsOf(PBN)[0].comments.map(({ text }) => text)).toEqual([
    ...[
      'You sit South.',
      'After card 1: Count.',
      'Question for call 3: Your call?',
      'Answer for call 3 (1♠ or X): Bid 1♠.',
    ],
  ]);
});

test('an edit made in another program counts', () => {
  expect(edited('Count.', 'Count \\Hs.').lesson.boards[0].notes).toEqual([{ step: 7, text: 'Count ♥s.' }]);
  expect(edited('[Scoring', '{New.}\n[Scoring').lesson.boards).toEqual([{ ...BOARD, before: 'New.' }]);
  expect(edited(' or X)', ')').lesson.boards[0].questions[0].accept).toEqual([]);
  expect(edited('Responding', 'Week 2').lesson.title).toBe('Week 2');
  expect(edited(/K642(.*) 9\./, 'K962$1 4.').lesson.boards[0].deal).toContain('N:K962.');
});

test('an edit that breaks the script is named, and the words are kept', () => {
  expect(edited(/AK86(.*)7542/, 'AK82$17654')).toMatchObject({
    lesson: { boards: [{ play: [], after: 'Count.' }] },
    messages: [expect.stringContaining('West does not hold ♥2')],
  });
  expect(edited('(1\\S', '(2\\S')).toMatchObject({
    lesson: { boards: [{ questions: [], after: 'Your call?\n\nThe answer: 2♠.\n\nBid 1!S.' }] },
    messages: [expect.stringContaining('its answer is 2♠, but the script has 1♠')],
  });
  expect(edited(/\[Tenace.*\n/g, '')).toMatchObject({
    lesson: { boards: [{ questions: BOARD.questions }] },
    messages: [expect.stringContaining('systems are missing')],
  });
  expect(() => edited('TenaceLesson "1"', 'TenaceLesson "99"')).toThrow('newer Tenace');
});
