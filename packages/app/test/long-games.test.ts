import { Unavailable } from '@tenace/app/store';
import { allSteps, seededRandom } from '@tenace/domain';
import { dealBoard } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { afterEach, expect, test, vi } from 'vitest';
import { eventually, newSqlite } from '../../../apps/server/test/databases.ts';
import { coachBlaming, onThisThread, playerAt, TWO_TRICKS } from '../../../test/store-contract/application.ts';
import { browserPlace, sqlPlace } from '../../../test/store-contract/stores.ts';
import { writingFile, writingLine } from '../src/saved-games/lines.ts';

const PASSES = Array(4).fill({ kind: 'move', move: 'Pass' });
const boardAt = (number) => dealBoard(number, 1, seededRandom(1));

/** Every board is passed out. South, who is last to pass on the second, takes that back and passes again. */
function passedOut(boards) {
  const time = '2026-01-01T00:00:00.000Z';
  const numbers = Array.from({ length: boards }, (_, index) => index + 1);
  const again = [{ kind: 'undo' }, ...PASSES.slice(1)];
  const actions = numbers.flatMap((n) => [{ kind: 'deal', board: boardAt(n) }, ...PASSES, ...(n === 2 ? again : [])]);
  const settings = { mode: 'practice', seat: 'S', strategy: 'baseline', seed: 1, firstBoard: boardAt(1) };
  const pars = numbers.map((board) => ({ board, par: 0 }));
  const game = {
    id: newId(),
    created_at: time,
    updated_at: time,
    settings,
    actions: actions.slice(1),
    tables: [],
    pars,
    mistakes: [],
  };
  return { game, game_id: game.id, bytes: allSteps(writingFile(allSteps(writingLine({ game })), time)) };
}

const LONG = passedOut(450);
const { game_id } = LONG;

async function withGame(file = LONG, place = browserPlace()) {
  const player = playerAt(await place);
  await player.call('openGames', file);
  return player;
}

const recordsIn = ({ bytes }) => new TextDecoder().decode(bytes).trim().split('\n').map(JSON.parse);

afterEach(() => vi.restoreAllMocks());

test('a long game is opened from its last board, and its earlier ones are read when they are asked for', async () => {
  const player = await withGame();
  const reads = vi.spyOn(player.store.games, 'actionsSince');
  expect(await player.state(LONG)).toMatchObject({ board: 450, version: LONG.game.actions.length, phase: 'finished' });
  expect(Math.min(...reads.mock.calls.map(([, since]) => since))).toBeGreaterThan(LONG.game.actions.length - 100);

  const [{ boards }] = (await player.call('history', {})).games;
  expect(boards.map(({ board }) => board)).toEqual(Array.from({ length: 128 }, (_, index) => 323 + index));
  const exported = (board) => player.call('exportBoards', { game_id, board, format: 'json' });
  expect(recordsIn(await exported(300))).toMatchObject([{ board: 300, contract: 'Pass' }]);
  expect(await player.call('review', { game_id, board: 2, attempt: 'first' })).toMatchObject({ board: 2 });
  await expect(exported(999)).rejects.toMatchObject({ code: 'no-such-board' });

  const whole = await player.app.tables.open(game_id);
  expect(whole.earlier.map(({ board }) => board)).toEqual(Array.from({ length: 449 }, (_, index) => index + 1));
  expect(whole.resultsTakenBack).toMatchObject([{ board: 2, assisted: false }]);
  expect(whole.earlier[1].assisted).toBe(true);
});

test('a long game that storage cut short stops at an earlier move, and the file then brings the rest', async () => {
  const store = (await browserPlace()).connect();
  let room = 1;
  const add = (addition) =>
    room-- > 0 ? store.transfers.add(addition) : Promise.reject(new Unavailable('storage-full', 'No room.', ''));
  const player = playerAt(await browserPlace(), { store: { ...store, transfers: { ...store.transfers, add } } });
  await expect(player.call('openGames', LONG)).rejects.toMatchObject({ code: 'storage-full' });
  const part = await player.state(LONG);
  expect(part.board).toBeLessThan(450);
  expect(part.is_user_turn || part.phase === 'finished').toBe(true);
  room = Infinity;
  expect((await player.call('openGames', LONG)).games).toMatchObject({ updated: 1 });
  expect(recordsIn(await player.call('saveGames', {}))[1]).toEqual({ game: LONG.game });
});

test('a watcher hears every change of boards that were dealt while the game was out of memory', async () => {
  const [place, short] = [await browserPlace(), passedOut(1)];
  const [one, two] = [await withGame(short, place), playerAt(place)];
  const start = await one.state(short);
  const heard = [];
  one.app.tables.watch(short.game_id, ({ version }) => heard.push(version));
  one.app.tables.forget();
  const store = place.connect();
  const actions = passedOut(4).game.actions.slice(start.version);
  const progress = { version: start.version + actions.length, robotOnTurn: false, summary: {}, updated_at: '' };
  await store.transfers.add({
    game: short.game,
    log: { since: start.version, actions, progress },
    tables: [],
    pars: [],
    reviews: [],
    mistakes: [],
  });
  expect(await one.state(short)).toEqual(await two.state(short));
  expect(heard).toEqual(actions.map((_, index) => start.version + index + 1));
});

test('an export of many boards lets other work run between them', async () => {
  const file = passedOut(6);
  let turns = 0;
  const seenAt = [];
  const table = { run: (task, input) => seenAt.push(turns) && onThisThread.run(task, input) };
  const player = playerAt(await browserPlace(), { runners: { table } });
  await player.call('openGames', file);
  // Each board seems to take a second.
  vi.spyOn(performance, 'now').mockImplementation(() => 1000 * seenAt.length);
  const ticking = setInterval(() => turns++);
  const records = recordsIn(await player.call('exportBoards', { game_id: file.game_id, format: 'json' }));
  clearInterval(ticking);
  expect(records).toHaveLength(6);
  expect(seenAt.at(-1)).toBeGreaterThan(seenAt[0]);
});

test('games are listed in pages, or all at once as before', async () => {
  const player = playerAt(await browserPlace());
  await player.start({ board: TWO_TRICKS });
  await player.start({ mode: 'imps', board: TWO_TRICKS, board_count: 1 });
  for (const seed of [1, 2]) await player.start({ seed, seat: 'N' });
  const list = (input) => player.call('listGames', input);
  const all = await list({});
  expect(all).toEqual({ games: Array(3).fill(expect.anything()) });
  expect(await list({ limit: 2 })).toEqual({ games: all.games.slice(0, 2), more: true });
  expect(await list({ limit: 2, skip: 1 })).toEqual({ games: all.games.slice(1), more: false });
  const unfinished = all.games.filter(({ mode }) => mode === 'practice');
  expect(await list({ unfinished: 'true' })).toEqual({ games: unfinished });
  const left = await player.call('deleteGame', { game_id: unfinished[0].game_id, unfinished: 'true', limit: 1 });
  expect(left).toEqual({ games: [unfinished[1]], more: false });
});

test('a review that outlasts its game fails nothing, and leaves nothing behind', async () => {
  let goOn = null;
  const deleted = new Promise((resolve) => {
    goOn = resolve;
  });
  const run = vi.fn((task, input) => deleted.then(() => coachBlaming(['S7']).run(task, input)));
  const player = playerAt(await sqlPlace(newSqlite()), { runners: { review: { run } } });
  const { game_id } = await player.start({ board: TWO_TRICKS });
  const review = player.call('review', { game_id, wait: 'true' });
  await eventually(() => expect(run).toHaveBeenCalled());
  await player.call('deleteGame', { game_id });
  goOn();
  await review;
  expect([player.log.lines, await player.store.transfers.reviewsOf(game_id)]).toEqual([[], []]);
});
