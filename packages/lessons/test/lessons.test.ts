import { deflateSync } from 'node:zlib';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { describe, expect, test } from 'vitest';
import {
  boardAt,
  checkedLesson,
  lessonJsonSchema,
  packedLesson,
  paragraphsOf,
  parseLesson,
  pointAwaited,
  unpackedLesson,
} from '../src/index.ts';
import { HOLD_UP, LEAD, LESSON } from './sample.ts';

const withBoard = (fields) => ({ ...LESSON, boards: [LEAD, { ...HOLD_UP, ...fields }] });
const question = (step, accept = []) => ({ step, prompt: '', accept, reason: '' });

describe('reading a lesson', () => {
  test('what is left out is filled in, and the published schema agrees', () => {
    const { deal, dealer } = HOLD_UP;
    const short = { ...LESSON, boards: [{ deal, dealer }] };
    expect(checkedLesson(short).boards[0]).toMatchObject({ seat: 'S', auction: [], start: 0, questions: [] });
    const fits = new Ajv2020().compile(lessonJsonSchema());
    expect([short, LESSON, withBoard({ seat: 'Q' })].map((each) => fits(each))).toEqual([true, true, false]);
  });

  test.each([
    [{ ...LESSON, version: 2, more: true }, /newer Tenace/],
    [{ ...LESSON, title: ' ' }, /needs a title/],
    [{ ...LESSON, boards: [] }, /needs a board/],
    [{ ...LESSON, pages: Array(60).fill('é'.repeat(10_000)) }, /too large/],
    [[], /not a Tenace lesson/],
    [withBoard({ seat: 'Q' }), /^Board 2, "seat"/],
    [withBoard({ play: ['SA'] }), /^Board 2: ♠A at trick 1 is illegal/],
    [withBoard({ start: 40 }), /starts after the end/],
    [withBoard({ start: 1 }), /move 1 comes before the place where the pupil starts/],
    [withBoard({ questions: [question(1)] }), /move 2 is not at the pupil's turn/],
    [withBoard({ questions: [question(18)] }), /has no answer/],
    [withBoard({ questions: [question(0), question(0)] }), /same turn/],
    [withBoard({ questions: [question(9, ['HA'])] }), /accepts ♥A. South must follow suit/],
    [withBoard({ notes: [{ step: 19, text: 'Late' }] }), /text after move 19/],
  ])('fault %# is named', (lesson, words) => expect(() => checkedLesson(lesson)).toThrow(words));

  test('a file that is cut short is told from one that is no lesson', () => {
    expect(() => parseLesson(JSON.stringify(LESSON).slice(0, 200))).toThrow(/cut short/);
    expect(() => parseLesson('[Deal "N:..."]')).toThrow(/not a Tenace lesson/);
  });
});

describe('a link', () => {
  test('gives the lesson back, even with a full stop after it or a broken line', async () => {
    const packed = await packedLesson(LESSON);
    for (const text of [packed, `${packed}.`, `${packed.slice(0, 70)}%0A${packed.slice(70)}`])
      expect(await unpackedLesson(text)).toEqual(LESSON);
  });

  test('is refused wherever it is cut', async () => {
    const packed = await packedLesson(LESSON);
    for (let length = 0; length < packed.length; length += length < packed.length - 12 ? 7 : 1)
      await expect(unpackedLesson(packed.slice(0, length)), `${length}`).rejects.toThrow(/cut short/);
  });

  test('is refused when newer, too long, or too large once inflated', async () => {
    await expect(unpackedLesson('2.anything')).rejects.toThrow(/newer Tenace/);
    await expect(unpackedLesson(`1.${'A'.repeat(20_000)}`)).rejects.toThrow(/too long/);
    const large = deflateSync(' '.repeat(10 * 2 ** 20)).toString('base64url');
    await expect(unpackedLesson(`1.${large}`)).rejects.toThrow(/holds too much: the most is 1 MB/);
  });

  test('is not made for a lesson that is too long', async () => {
    const noise = Array.from({ length: 4000 }, (_, index) => Math.sin(index).toString(36).slice(3, 12)).join('');
    expect(await packedLesson({ ...LESSON, pages: [noise] })).toBeNull();
  });
});

test('text has paragraphs, emphasis and suits, and nothing else', () => {
  const plain = (text) => ({ text, isStressed: false });
  expect(paragraphsOf('Lead the !SK, *not* <i>4!H</i>.\n \nGood!Score 2 * 3 * 4\nfrom !DKxx, !Cxx **always**')).toEqual(
    [
      [plain('Lead the ♠K, '), { text: 'not', isStressed: true }, plain(' <i>4♥</i>.')],
      [plain('Good!Score 2 * 3 * 4\nfrom ♦Kxx, ♣xx '), { text: 'always', isStressed: true }],
    ],
  );
});

describe('keeping to the script', () => {
  const dueAfter = (script, played, auction = script.auction) =>
    pointAwaited(script, { ...boardAt(script, 0), auction, played })?.due;

  test('the robots have a move only while the pupil keeps to it', () => {
    expect(dueAfter(HOLD_UP, [], ['1NT'])).toBe('Pass');
    expect(dueAfter(HOLD_UP, [], ['1C'])).toBeUndefined();
    expect(dueAfter(HOLD_UP, ['SK', 'S5', 'S4', 'SA'])).toBeUndefined();
    expect(dueAfter(HOLD_UP, HOLD_UP.play)).toBeNull();
  });

  test('the play is taken up when other calls reach the same contract', () => {
    const auction = (last) => ['1C', 'Pass', '1D', 'Pass', '1NT', 'Pass', last, 'Pass', 'Pass', 'Pass'];
    expect(dueAfter(HOLD_UP, [], auction('3NT'))).toBe('SK');
    expect(dueAfter(HOLD_UP, [], auction('2NT'))).toBeUndefined();
  });

  test("another small card takes the place of the script's, but not at a question", () => {
    expect(dueAfter(HOLD_UP, ['SK', 'S8', 'S4', 'S3', 'SQ'])).toBe('S5');
    expect(dueAfter(HOLD_UP, ['SK', 'S5', 'S4', 'S6'])).toBeUndefined();
    const either = { ...HOLD_UP, questions: [question(9, ['S6'])] };
    expect(dueAfter(either, ['SK', 'S5', 'S4', 'S6', 'SQ', 'S8', 'S7'])).toBe('S3');
  });

  test("an equal card answers declarer's question, but not a defender's", () => {
    const play = ['H8', 'H2', 'H9', 'HQ', 'D5', 'D4', 'DJ', 'DA'];
    const declaring = { ...HOLD_UP, play, questions: [question(12)] };
    expect(dueAfter(declaring, [...play.slice(0, 6), 'DT'])).toBe('DA');
    expect(dueAfter(declaring, [...play.slice(0, 6), 'DK'])).toBeUndefined();
    expect(dueAfter({ ...LEAD, play: ['SK', 'S5'] }, ['SQ'])).toBeUndefined();
  });

  test('it ends when another card has changed who wins a trick', () => {
    const script = { ...HOLD_UP, play: ['D4', 'D3', 'D7', 'D5', 'ST'], questions: [] };
    expect(dueAfter(script, ['D4', 'D3', 'D7', 'D5'])).toBe('ST');
    expect(dueAfter(script, ['D4', 'D3', 'D7', 'D8'])).toBeUndefined();
  });
});
