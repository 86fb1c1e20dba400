import {
  contractOf,
  legalCalls,
  legalCards,
  PACK,
  parseDeal,
  phaseOf,
  randomBelow,
  randomItem,
  SEATS,
  seededRandom,
} from '@tenace/domain';
import { expect, test } from 'vitest';
import * as edit from '../src/editing/index.ts';
import { BLANK_LESSON, boardAt, checkScript, scriptOf, shapedLesson } from '../src/index.ts';
import { HOLD_UP, LEAD } from './sample.ts';

const { ASIDE } = edit;
const steps = (board) => [board.notes, board.questions].map((list) => list.map(({ step }) => step));

test('a changed call keeps the later calls and the play, for as long as they are legal', () => {
  const sameDeclarer = edit.withMove(HOLD_UP, 2, '2NT');
  expect([sameDeclarer.play, steps(sameDeclarer)]).toEqual([HOLD_UP.play, [[7], [0, 9]]]);
  const shorter = edit.withMove(HOLD_UP, 2, 'Pass');
  expect([shorter.auction.length, shorter.play, steps(shorter)]).toEqual([4, HOLD_UP.play, [[5], [0, 7]]]);
  const cut = edit.withMove(HOLD_UP, 1, '4S');
  expect([scriptOf(cut), steps(cut)]).toEqual([
    ['1NT', '4S'],
    [[ASIDE], [0, ASIDE]],
  ]);
  expect(edit.lossesBetween(HOLD_UP, cut)).toEqual({ moves: 16, words: 2 });
  expect(edit.faultIn(cut)).toMatch(/set aside/);
  expect(edit.withMove(HOLD_UP, 2, '1C')).toBe(HOLD_UP);
});

test('words that were set aside stay there while the script grows, and can be put back', () => {
  const regrown = scriptOf(HOLD_UP).reduce(
    (board, move, step) => edit.withMove(board, step, move),
    edit.endAt(HOLD_UP, 0),
  );
  expect(steps(regrown)).toEqual([[ASIDE], [0, ASIDE]]);
  for (const taken of [0, 1]) expect(edit.placeQuestion(regrown, 1, taken)).toBe(regrown);
  expect(edit.placeQuestion(edit.changeNote(regrown, 0, { step: 7 }), 1, 9)).toEqual(HOLD_UP);
  expect(edit.faultIn(edit.endAt(HOLD_UP, 9))).toMatch(/no answer yet/);
});

test('a card that was to come later changes places with the one that it replaces', () => {
  const board = edit.withMove(edit.toggleAnswer(HOLD_UP, 1, 'S6'), 9, 'S6');
  expect([board.play[3], board.play[7], board.play.length, board.questions[1].accept]).toEqual(['S6', 'S3', 12, []]);
});

test('swapped cards of one suit keep the play, and others end it where it fails', () => {
  const alike = edit.swapCards(HOLD_UP, 'S5', 'S4');
  expect([parseDeal(alike.deal).N.includes('S4'), alike.play.slice(0, 3), alike.play.length]).toEqual([
    true,
    ['SK', 'S4', 'S5'],
    12,
  ]);
  expect(edit.swapCards(HOLD_UP, 'SQ', 'HA').play).toEqual(HOLD_UP.play.slice(0, 4));
  expect(edit.swapCards(HOLD_UP, 'SK', 'SQ')).toBe(HOLD_UP);
});

test('a turned board is the same problem from another seat', () => {
  const board = { ...LEAD, vul: 'EW' };
  const turned = edit.turnedTo(board, 'S');
  expect(turned).toMatchObject({ seat: 'S', dealer: 'E', vul: 'NS', questions: LEAD.questions });
  expect([parseDeal(turned.deal).S, contractOf(turned).declarer]).toEqual([parseDeal(LEAD.deal).W, 'E']);
  expect([edit.faultIn(turned), edit.turnedTo(turned, 'W')]).toEqual([null, board]);
});

test('a new dealer leaves each bid, word and the start with its hand', () => {
  const board = edit.withDealer(HOLD_UP, 'W');
  expect([board.auction.slice(0, 4), board.play, steps(board)]).toEqual([
    ['Pass', 'Pass', 'Pass', '1NT'],
    HOLD_UP.play,
    [[10], [3, 12]],
  ]);
  expect([edit.withDealer(board, 'S'), edit.lossesBetween(board, HOLD_UP)]).toEqual([HOLD_UP, { moves: 0, words: 0 }]);
  expect(edit.withDealer(LEAD, 'E').start).toBe(7);
});

test('no run of edits loses a word, or leaves a board that cannot be saved and played', () => {
  const random = seededRandom(1);
  const any = (list) => randomItem(list, random);
  function anyMove(board, step) {
    const state = boardAt(board, step);
    if (phaseOf(state) === 'finished') return board;
    const calls = random() < 0.6 ? ['Pass'] : legalCalls(state.auction).slice(0, 5);
    return edit.withMove(board, step, any(phaseOf(state) === 'play' ? legalCards(state) : calls));
  }
  const edits = [
    anyMove,
    ...Array(6).fill((board) => anyMove(board, scriptOf(board).length)),
    edit.endAt,
    edit.startAt,
    (board) => edit.swapCards(board, any(PACK), any(PACK)),
    ...[edit.withSeat, edit.turnedTo, edit.withDealer].map((each) => (board) => each(board, any(SEATS))),
    (board, step) => edit.placeQuestion(board, randomBelow(2, random), step),
    (board, step) => edit.changeNote(board, 0, { step }),
  ];
  const wordsOf = ({ notes, questions }) => [
    notes.map(({ text }) => text),
    questions.map(({ prompt, reason }) => prompt + reason),
  ];
  for (let run = 0; run < 20; run++) {
    let board = HOLD_UP;
    for (let count = 0; count < 25; count++) {
      board = any(edits)(board, randomBelow(scriptOf(board).length + 1, random));
      expect(wordsOf(board)).toEqual(wordsOf(HOLD_UP));
      shapedLesson({ ...BLANK_LESSON, boards: [board] });
      if (phaseOf(boardAt(board, board.start)) !== 'finished') checkScript(edit.withoutLooseWords(board));
    }
  }
});
