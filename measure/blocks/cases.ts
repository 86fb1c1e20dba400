// The largest inputs that the limits allow. Each case is one player's.
import { MOST_MEMBERS } from '@tenace/api';
import {
  BUILT_IN_SYSTEMS,
  CALLS,
  type Call,
  FORMATS,
  MOST_BOARDS,
  MOST_RECORDS,
  recordOf,
  seededRandom,
} from '@tenace/domain';
import { dealBoard } from '@tenace/table';
import { v4 as newId } from 'uuid';
import type { Entry } from '../../packages/app/src/saved-games/entries.ts';
import { MOST_BYTES } from '../../packages/app/src/saved-games/lines.ts';
import type { Asker } from './asker.ts';
import { fullClass } from './classes.ts';
import { largeDrafts, longestLesson } from './drafts.ts';
import { boardsTo, fileOf, gameOf, lostBoard, playedBoard, reviewed } from './games.ts';
import { manyAnswers } from './training.ts';

const MEGABYTE = 2 ** 20;

const copy = <Value>(value: Value): never => JSON.parse(JSON.stringify(value)) as never;
const record = (board: number): { deal: string } => copy(recordOf(playedBoard(board)));

/** How many of what makes up `entries`, `count` times over, nearly fill a file. */
const toFill = (entries: Entry[], count: number): number =>
  Math.floor((0.95 * MOST_BYTES * count) / fileOf(entries).length);

async function oneGame(player: Asker, what: string, game_id: string, entries: Entry[]): Promise<void> {
  const bytes = fileOf(entries);
  await player.ask('openGames', `${what}, ${(bytes.length / MEGABYTE).toFixed(0)} MB`, { bytes });
  const { version } = await player.ask('getState', what, { game_id });
  await player.ask('history', what, {});
  await player.ask('saveGames', what, {});
  await player.ask('nextBoard', what, { game_id, version });
}

async function longGame(player: Asker): Promise<void> {
  const [what, boards] = ['3,000 reviewed boards', boardsTo(3000)];
  const game = gameOf(boards);
  const [game_id, entries] = [game.id, reviewed(game, boards)];
  await oneGame(player, what, game_id, entries);
  await player.ask('openGames', `${what}, again`, { bytes: fileOf(entries) });
  await player.ask('review', `the first of ${what}`, { game_id, board: 1 });
  await player.ask('analysis', `the first of ${what}`, { game_id, board: 1 });
  await player.ask('exportBoards', what, { game_id });
  await player.ask('lostImps', what, {});
  const { mistakes, total } = await player.ask('listMistakes', what, {});
  await player.ask('deleteMistake', `one of ${total}`, { mistake_id: mistakes[0]?.mistake_id ?? '' });
  await player.ask('deleteGame', what, { game_id });
}

async function longestGame(player: Asker): Promise<void> {
  const count = toFill([{ game: gameOf(boardsTo(320)) }], 320);
  const game = gameOf(boardsTo(count));
  await oneGame(player, `${count} boards`, game.id, [{ game }]);
  await player.ask('deleteGame', `${count} boards`, { game_id: game.id });
}

async function longRubber(player: Asker): Promise<void> {
  const game = gameOf(boardsTo(1000, lostBoard), 'rubber');
  await oneGame(player, 'a rubber of 1,000 boards', game.id, [{ game }]);
}

async function manyGames(player: Asker): Promise<void> {
  const gamesTo = (count: number): Entry[] => boardsTo(count).map((board) => ({ game: gameOf([board]) }));
  const count = toFill(gamesTo(320), 320);
  const what = `${count} games`;
  await player.ask('openGames', what, { bytes: fileOf(gamesTo(count)) });
  await player.ask('listGames', `all of ${what}`, {});
  const { games } = await player.ask('listGames', `20 of ${what}`, { limit: 20 });
  await player.ask('history', `the last page of ${what}`, { skip: count - 20 });
  await player.ask('review', `one of ${what}`, { game_id: games[0]?.game_id ?? '' });
  await player.ask('saveGames', what, {});
  await player.ask('player', what, {});
  await player.ask('deleteGame', `one of ${what}`, { game_id: games[0]?.game_id ?? '' });
}

async function event(player: Asker): Promise<void> {
  const what = `${MOST_RECORDS} records of one board`;
  const names = { N: 'x'.repeat(350), E: 'x'.repeat(350), S: 'x'.repeat(350), W: 'x'.repeat(350) };
  const boards = Array.from({ length: MOST_RECORDS }, () => ({ ...record(1), names }));
  const settings = { mode: 'imps', strategy: 'baseline', seat: playedBoard(1).dealer } as const;
  let state = await player.ask('startGame', what, { ...settings, boards });
  const { game_id } = state;
  state = await player.ask('makeCall', what, { game_id, version: state.version, call: '7NT' });
  while (!state.is_user_turn) state = await player.ask('getState', what, { game_id });
  if (state.phase === 'bidding') await player.ask('makeCall', what, { game_id, version: state.version, call: 'Pass' });
  while (state.phase !== 'play' || !state.is_user_turn) state = await player.ask('getState', what, { game_id });
  const card = { position: state.next_to_play ?? 'N', card: state.legal_cards[0] ?? '' };
  state = await player.ask('playCard', what, { game_id, version: state.version, ...card });
  state = await player.ask('undo', what, { game_id, version: state.version });
  await player.ask('claim', what, { game_id, version: state.version, tricks: 0 });
  await player.ask('traveller', what, { game_id });
  for (const format of FORMATS) await player.ask('exportBoards', `${what}, ${format}`, { game_id, format });
  const { bytes } = await player.ask('saveGames', what, {});
  await player.ask('openGames', what, { bytes });
  const deals = boardsTo(MOST_BOARDS, (board) => dealBoard(board, 1, seededRandom(1))).map((board) => recordOf(board));
  await player.ask('startGame', `${MOST_BOARDS} boards`, {
    mode: 'matchpoints',
    strategy: 'baseline',
    boards: copy(deals),
  });
}

async function longestAuction(player: Asker): Promise<void> {
  const bids = CALLS.filter((call) => /^\d/.test(call));
  const after: Call[] = ['Pass', 'Pass', 'X', 'Pass', 'Pass', 'XX', 'Pass', 'Pass'];
  const auction = ['Pass', 'Pass', 'Pass', ...bids.flatMap((bid) => [bid, ...after])].slice(0, -3);
  const board = { deal: record(1).deal, dealer: 'N', auction };
  for (const system of BUILT_IN_SYSTEMS) {
    const what = `${auction.length} calls in ${system}`;
    const settings = { board, seat: 'W', strategy: 'baseline', systems: { NS: system, EW: system } } as const;
    const { game_id, version } = await player.ask('startGame', what, settings);
    await player.ask('meanings', what, { game_id });
    await player.ask('whyNot', what, { game_id, call: 'Pass' });
    await player.ask('makeCall', what, { game_id, version, call: 'Pass' });
  }
  const comments = Array.from({ length: MOST_MEMBERS }, () => ({ after: 0, text: '| { '.repeat(45) }));
  const what = `the longest auction and ${MOST_MEMBERS} comments`;
  const whole = { ...board, auction: [...auction, 'XX', 'Pass', 'Pass', 'Pass'], comments };
  const lead = playedBoard(1).deal.N[0] ?? '';
  const led = await player.ask('startGame', what, { board: { ...whole, play: [] }, seat: 'N' });
  await player.ask('countHands', 'the longest auction', { game_id: led.game_id, version: led.version });
  const { game_id } = await player.ask('startGame', what, { board: { ...whole, play: [lead], tricks: 0 } });
  for (const format of FORMATS) await player.ask('exportBoards', `${what}, ${format}`, { game_id, format });
  await player.ask('review', what, { game_id });
}

async function largeSystems(player: Asker): Promise<void> {
  const files = { 'mine.yaml': `format: 1\nextends: sayc\n#${'x'.repeat(MEGABYTE - 1000)}\n` };
  const { system_id } = await player.ask('saveSystem', '1 MB', { name: 'Mine', files });
  await player.ask('saveSystem', '1 MB, again', { system_id, version: 1, name: 'Mine', files });
  await player.ask('getSystem', '1 MB', { system_id });
  const settings = { strategy: 'baseline', seat: 'N', systems: { NS: system_id, EW: system_id } } as const;
  const { game_id, version } = await player.ask('startGame', 'on a system of 1 MB', settings);
  await player.ask('hint', 'on a system of 1 MB', { game_id, version });
  await player.ask('startGame', 'a drill on a system of 1 MB', { ...settings, drill: 'lead' });
  const system = (second: number): Entry => ({
    system: {
      system_id: newId(),
      name: 'Mine',
      files,
      version: 1,
      updated_at: new Date(1000 * second).toISOString(),
      earlier: [],
    },
  });
  const what = '45 systems of 1 MB';
  await player.ask('openGames', what, { bytes: fileOf(Array.from({ length: 45 }, (_, index) => system(index))) });
  const { bytes } = await player.ask('saveGames', what, {});
  await player.ask('openGames', `${what}, again`, { bytes });
  await player.ask('listSystems', what, {});
  await player.ask('deleteSystem', what, { system_id });
}

async function badBodies(player: Asker): Promise<void> {
  const fill = (item: string, bytes: number): string => `${item},`.repeat(bytes / (item.length + 1)) + item;
  const most = 4 * MEGABYTE - 1000;
  const keys = (count: number): string => Array.from({ length: count }, (_, index) => `"${index}k":0`).join();
  const bodies = {
    '300,000 bad comments': `{"board":{"deal":"","comments":[${fill('{}', MEGABYTE - 1000)}]}}`,
    '4 MB of empty records': `{"boards":[${fill('{}', most)}]}`,
    '4 MB of bad calls': `{"boards":[${fill(`{"deal":"","auction":[${fill('0', 2000)}]}`, most - 3000)}]}`,
    '4 MB of bad names': `{"boards":[${fill(`{"deal":"","names":{${keys(100)}}}`, most - 3000)}]}`,
    '5,000 records with bad numbers': `{"boards":[${Array(MOST_MEMBERS).fill('{"deal":"","board":0,"tricks":-1,"score_ns":9999}')}]}`,
    '4 MB of keys': `{"boards":{${keys(300_000)}}}`,
    '4 MB of brackets': `{"boards":${'['.repeat(most / 2)}${']'.repeat(most / 2)}}`,
    'a deal of 4 MB': `{"boards":[{"deal":"N:${'A. '.repeat(most / 3)}"}]}`,
  };
  for (const [what, body] of Object.entries(bodies)) await player.ask('startGame', what, body, 400);
  await player.ask('saveGames', "4 MB of the page's own", { page: { draft: 'é'.repeat(most / 2) } });
  await player.ask('openLink', '1 MB', { token: 'x'.repeat(MEGABYTE - 1000) }, 400);
  const header = Buffer.from(fileOf([])).toString().split('\n')[0];
  for (const filling of ['\n', 'a\n', '[']) {
    const bytes = Buffer.from(`${header}\n${filling.repeat((MOST_BYTES - 1000) / filling.length)}`);
    await player.ask('openGames', `50 MB of ${JSON.stringify(filling)}`, { bytes }, 400);
  }
}

async function todaysBoards(player: Asker): Promise<void> {
  await player.ask('startDaily', 'the first of the day', {});
  await player.ask('daily', 'one player', {});
}

export const CASES: Readonly<Record<string, (player: Asker) => Promise<void>>> = {
  auction: longestAuction,
  bodies: badBodies,
  systems: largeSystems,
  drafts: largeDrafts,
  lesson: longestLesson,
  rubber: longRubber,
  long: longGame,
  longest: longestGame,
  many: manyGames,
  answers: manyAnswers,
  // Its reviews go on.
  class: fullClass,
  // Their other tables go on playing.
  daily: todaysBoards,
  event,
};
