import { formatDeal, seededRandom } from '@tenace/domain';
import { expect, test } from 'vitest';
import { recordsOf } from '../../../packages/formats/test/helpers.ts';
import { dealBoard } from '../../../packages/table/src/dealer.ts';
import { playerAt } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';
import { boardsOfSet, dealsOf, restOfFile, setFrom } from '../src/deals/sets.ts';

const dealOf = (seed) => formatDeal(dealBoard(1, seed, seededRandom(0)).deal);
const game = (board, seed, rest = '') => `[Board "${board}"]\n[Deal "${dealOf(seed)}"]\n${rest}\n`;
const RESULT = '[Contract "1S"]\n[Declarer "N"]\n[Result "7"]\n';

/** Board 5 was played in two rooms, and the others not at all. */
const FILE = recordsOf(game(4, 4) + game(5, 5, RESULT) + game(5, 5, RESULT) + game(6, 6) + game(7, 7));

/** The number and the deal of each board, to the game's end. */
async function boardsDealt(body) {
  const player = playerAt(await browserPlace());
  const states = [await player.playOut(await player.start(body))];
  while (!states.at(-1).game_over) states.push(await player.playOut(await player.act('nextBoard', states.at(-1))));
  return states.map(({ board, deal }) => [board, deal]);
}

const expected = (...boards) => boards.map((board) => [board, dealOf(board)]);
const playing = (records, record) => ({ board: record, ...restOfFile(records, record) });

test("a board of a file is followed by the file's next, and the game ends with the file", async () => {
  expect(await boardsDealt(playing(FILE, FILE[1]))).toEqual(expected(5, 6, 7));
  expect(await boardsDealt(playing(FILE, FILE[4]))).toEqual(expected(7));
});

test('boards that share a number are told apart', async () => {
  const records = recordsOf(game(1, 1) + game(1, 2));
  expect(await boardsDealt(playing(records, records[0]))).toEqual(expected(1, 2));
});

test('a set runs from a chosen board for a chosen length, with results or without', async () => {
  const boards = boardsOfSet(setFrom(dealsOf(FILE), 1).slice(0, 2));
  expect(boards.map(({ score_ns }) => score_ns)).toEqual([80, 80, undefined]);
  expect(await boardsDealt({ mode: 'imps', boards })).toEqual(expected(5, 6));
});
