import { MOST_PUPILS } from '@tenace/api';
import { allSteps, formatHand, parseDeal } from '@tenace/domain';
import { expect, test } from 'vitest';
import { fileOf } from '../../../measure/blocks/games.ts';
import { partIdOf, subjectOf } from '../../../packages/app/src/coach/review-plan.ts';
import { readingEntryLines } from '../../../packages/app/src/saved-games/lines.ts';
import { HOLD_UP, LEAD, LESSON } from '../../../packages/lessons/test/sample.ts';
import { restore } from '../src/index.ts';
import { accepted, clientOf } from './client.ts';
import { alsoAt, backupOf, eventually, newSqlite, onEachDatabase, serverAt } from './databases.ts';

/** A coach who faults 1♣ and the ♠A, and nothing else. */
const coach = {
  async run(task, { call, card, auction, board }) {
    const verdict = call === '1C' || card === 'SA' ? 'error' : 'fine';
    const judged = { verdict, seat: 'S', reason: `It is ${verdict}.` };
    if (task === 'reviewCall') return { ...judged, step: auction.length, call, system_call: '1NT', better: '1NT' };
    if (task !== 'reviewCard') return task === 'meanings' ? { auction: [] } : [];
    const figures = { cost: 0, layouts: 1, expected_tricks: 9, options: [] };
    return { ...judged, ...figures, step: board.auction.length + board.played.length, card, better: 'S3' };
  },
};

async function classAt(place) {
  const { url, client: teacher } = await serverAt(place, undefined, { reviews: coach });
  const { class_id, key } = accepted(await teacher.post('set-class', { lesson: LESSON, name: 'Tuesday' }));
  const grid = async () => accepted(await teacher.post('class-grid', { class_id }));
  const reviewedGrid = () =>
    eventually(async () => {
      const reply = await grid();
      const attempts = reply.pupils.flatMap((pupil) => pupil.attempts);
      expect(attempts.filter(({ score_ns, errors }) => score_ns !== null && !errors)).toEqual([]);
      return reply;
    });

  async function join(name) {
    const client = clientOf(url);
    let state = await client.settle(accepted(await client.post('join-class', { class_id, name })));
    /** Calls, cards, and routes such as "undo". A claim concedes. */
    async function make(...moves) {
      for (const move of moves) {
        const route = /^[a-z]/.test(move) ? move : state.phase === 'bidding' ? 'make-call' : 'play-card';
        const fields = { call: move, card: move, position: state.next_to_play, tricks: 0 };
        state = await client.settle(accepted(await client.act(route, state, fields)));
      }
      return state;
    }
    return { client, make, game_id: state.game_id };
  }
  return { url, teacher, class_id, key, grid, reviewedGrid, join };
}

const HOLDING_UP = ['1NT', 'Pass', 'S5', 'S3', 'claim'];
const WINNING = ['1NT', 'Pass', 'S5', 'SA', 'claim'];

const codeOf = async (reply) => (await reply).body.code;

test("the grid has each pupil's contract, result, answers and errors, and the board in play", async () => {
  const { teacher, class_id, join, reviewedGrid } = await classAt(newSqlite());
  await (await join('Ann')).make(...WINNING, 'next-board');
  await (await join('=1+1')).make('1C', 'undo', ...HOLDING_UP);
  const { pupils, boards, name } = await reviewedGrid();
  expect([name, boards[1]]).toEqual([
    'Tuesday',
    { board: 2, seat: 'W', questions: [{ step: 6, prompt: 'What do you lead?', answer: 'SK' }] },
  ]);
  const [right, wrong] = [(chosen) => ({ chosen, is_right: true }), (chosen) => ({ chosen, is_right: false })];
  const game = { contract: '3NT', declarer: 'S' };
  const error = { step: 9, trick: 1, move: 'SA', better: 'S3' };
  expect(pupils).toMatchObject([
    {
      name: 'Ann',
      attempts: [
        { ...game, board: 1, assisted: false, answers: [right('1NT'), wrong('SA')], errors: [error] },
        { ...game, board: 2, score_ns: null, answers: [wrong(null)], errors: null },
      ],
    },
    { name: '=1+1', attempts: [{ ...game, assisted: true, answers: [wrong('1C'), right('S3')], errors: [] }] },
  ]);
  const { tricks, score_ns } = pupils[0].attempts[0];
  expect(score_ns).toBe(-50 * (9 - tricks));
  expect(accepted(await teacher.post('pupil-board', { class_id, pupil: 1, board: 1 }))).toMatchObject({
    deal: HOLD_UP.deal,
    play: ['SK', 'S5', 'S4', 'SA'],
    errors: [{ ...error, reason: 'It is error.' }],
  });
  expect(await codeOf(teacher.post('pupil-board', { class_id, pupil: 2, board: 2 }))).toBe('no-such-board');
});

test("the grid is the teacher's, a game is its pupil's, and a traveller comes after the pupil's own result", async () => {
  const { url, teacher, class_id, key, join } = await classAt(newSqlite());
  const [ann, ben] = [await join('Ann'), await join('Ben')];
  await ann.make(...WINNING);
  for (const route of ['class-grid', 'pupil-board', 'remove-pupil', 'delete-class']) {
    for (const given of [undefined, '', key.slice(1)])
      expect(await codeOf(ben.client.post(route, { class_id, key: given, pupil: 1, board: 1 }))).toBe('not-for-you');
  }
  expect(accepted(await ben.client.get('classes')).classes).toEqual([]);
  expect(accepted(await clientOf(url).post('class-grid', { class_id, key })).pupils).toHaveLength(2);
  for (const other of [ben.client, teacher]) {
    for (const route of ['get-play-state', 'review', 'class-traveller', 'lesson-report'])
      expect(await codeOf(other.get(route, { game_id: ann.game_id }))).toBe('no-such-game');
  }

  const traveller = (board) => ben.client.get('class-traveller', { game_id: ben.game_id, board });
  expect([await codeOf(traveller(1)), await codeOf(traveller(2))]).toEqual(['board-in-play', 'no-such-board']);
  await ann.make('next-board', 'SK', 'claim');
  await ben.make(...HOLDING_UP, 'next-board');
  expect(accepted(await traveller(1)).lines).toMatchObject([
    { name: 'Ann', is_own: false, contract: '3NT' },
    { name: 'Ben', is_own: true, contract: '3NT' },
  ]);
  expect(await codeOf(traveller(2))).toBe('board-in-play');
});

test("a pupil is sent neither the lesson's id, nor an answer or a hidden hand before its time", async () => {
  const { teacher, class_id, key, join } = await classAt(newSqlite());
  const { lesson_id } = accepted(await teacher.post('share-lesson', { lesson: LESSON }));
  const { client, game_id, make } = await join('Ann');
  const { lesson } = await make();
  for (const id of [lesson.id, class_id])
    expect(await codeOf(client.post('start-lesson', { lesson_id: id }))).toBe('no-such-lesson');
  async function sentOf(texts) {
    const routes = [
      'class-outline',
      'class-traveller',
      'lesson-report',
      'lesson-summary',
      'export',
      'history',
      'games',
    ];
    for (const route of routes)
      await client.get(route, { class_id, game_id, board: (await make()).board, format: 'json' });
    const sent = JSON.stringify(client.bodies) + Buffer.from(await client.saveGames());
    return texts.filter((text) => sent.includes(text));
  }
  const [{ prompt, reason }, later] = [HOLD_UP.questions[0], [lesson_id, key, LEAD.questions[0].prompt, LEAD.after]];
  const west = formatHand(parseDeal(HOLD_UP.deal).W);
  expect(await sentOf([prompt, reason, west, '"SK"', ...later])).toEqual([prompt]);
  await make(...HOLDING_UP);
  expect(await sentOf([reason, west, ...later])).toEqual([reason, west]);
  await make('next-board', 'SK', 'claim');
  expect(await sentOf(later)).toEqual(later.slice(2));
});

test('a first attempt stands against a replay, an undo, deleting the game, joining again and an edited file', async () => {
  const { class_id, join, grid, reviewedGrid } = await classAt(newSqlite());
  const { client, game_id, make } = await join('Ann');
  await make(...WINNING, 'replay-board', ...HOLDING_UP, 'next-board', 'H8', 'claim');
  const entries = allSteps(readingEntryLines(await client.saveGames())).map((line) => JSON.parse(line));
  const [packs, { game }] = [entries.filter((entry) => entry.pack), entries.find((entry) => entry.game)];

  // Before the coach has been through the board, a file says that the ace was fine.
  const subject = subjectOf({ board: 1, auction: HOLD_UP.auction, played: ['SK', 'S5', 'S4'] }, 'SA');
  const fine = await coach.run('reviewCard', { card: 'S3', board: { auction: [], played: [] } });
  const reviews = [{ id: partIdOf(game_id, subject), coach_version: 999, part: { decisions: [fine] } }];
  expect(accepted(await client.openGames(fileOf([...packs, { game }, { reviews }]))).games.unchanged).toBe(1);
  const before = await reviewedGrid();
  expect(before.pupils[0].attempts).toMatchObject([
    { assisted: false, answers: [{}, { chosen: 'SA' }], errors: [{ move: 'SA' }] },
    { assisted: false, answers: [{ chosen: 'H8' }] },
  ]);

  const { version } = await client.state({ game_id });
  const longer = { ...game, actions: [...game.actions, { kind: 'replay' }] };
  expect(accepted(await client.openGames(fileOf([...packs, { game: longer }]))).games.copied).toBe(1);
  expect((await client.state({ game_id })).version).toBe(version);
  await make('undo', 'undo', 'SK', 'claim');
  expect(await codeOf(client.post('delete-game', { game_id }))).toBe('in-a-class');
  expect(accepted(await client.post('join-class', { class_id, name: 'Anne' })).game_id).toBe(game_id);
  expect(await grid()).toEqual(before);
});

test('a report marks the boards that the pupil had come to in an earlier game', async () => {
  const { client } = await serverAt(newSqlite(), undefined, { reviews: coach });
  const lesson = { ...LESSON, boards: [LEAD, LEAD] };
  const concede = async (state) => accepted(await client.act('claim', state, { tricks: 0 }));
  const start = async () => concede(accepted(await client.post('start-lesson', { lesson })));
  const first = await start();
  const second = await concede(accepted(await client.act('next-board', await start())));
  const marks = async ({ game_id }) =>
    accepted(await client.get('lesson-report', { game_id })).boards.map(({ assisted }) => assisted);
  expect([await marks(first), await marks(second)]).toEqual([[false], [true, false]]);
});

onEachDatabase((newPlace) => {
  test('a roomful joins at once from one address, each under a name of their own, until the class is full', async () => {
    const { url, teacher, class_id, join, grid } = await classAt(await newPlace());
    const joining = (name, client = clientOf(url)) => client.post('join-class', { class_id, name });
    const twice = clientOf(url);
    await twice.post('player');
    const [one, other] = await Promise.all([joining('Ann Lee', twice), joining('Ann Lee', twice)]);
    expect(accepted(one).game_id).toBe(accepted(other).game_id);
    expect(await codeOf(joining(' ann  LEE\u200b'))).toBe('name-taken');
    for (const name of ['', ' \u200b', 'a\nb', 'x'.repeat(81)]) expect(await codeOf(joining(name))).toBe('malformed');
    expect(await codeOf(twice.get('class-outline', { class_id: `${class_id}\0` }))).toBe('no-such-class');

    const replies = await Promise.all(Array.from({ length: MOST_PUPILS }, (_, count) => joining(`Pupil ${count}`)));
    expect(replies.flatMap(({ body }) => body.code ?? [])).toEqual(['class-full']);
    expect(new Set((await grid()).pupils.map(({ pupil }) => pupil)).size).toBe(MOST_PUPILS);

    accepted(await teacher.post('remove-pupil', { class_id, pupil: 1 }));
    const { client, game_id } = await join('Ann Lee');
    expect(accepted(await teacher.post('delete-class', { class_id })).classes).toEqual([]);
    expect(await codeOf(joining('Ben'))).toBe('no-such-class');
    expect(accepted(await client.post('delete-game', { game_id })).games).toEqual([]);
  });

  test('shared lessons, drafts and classes survive a backup and a restore', async () => {
    const [place, fresh] = [newSqlite(), await newPlace()];
    const { teacher, class_id, key, join, reviewedGrid } = await classAt(place);
    const { lesson_id } = accepted(await teacher.post('share-lesson', { lesson: LESSON }));
    const [draft_id, id] = ['1', '2'].map((digit) => `00000000-0000-4000-8000-00000000000${digit}`);
    accepted(await teacher.post('save-draft', { draft_id, revision: [{ id, edits: 1 }], lesson: LESSON }));
    const ann = await join('Ann');
    await ann.make(...WINNING);
    const before = await reviewedGrid();

    await restore(fresh, [(await backupOf(place)).split('\n')]);
    const server = await serverAt(fresh, undefined, { reviews: coach });
    expect(accepted(await server.client.post('class-grid', { class_id, key })).pupils).toEqual(before.pupils);
    expect(accepted(await server.client.post('lesson-outline', { lesson_id })).title).toBe(LESSON.title);
    const [teacherThere, annThere] = [alsoAt(server, teacher), alsoAt(server, ann.client)];
    expect(accepted(await teacherThere.get('draft', { draft_id })).lesson).toEqual(LESSON);
    expect(accepted(await teacherThere.get('classes')).classes).toMatchObject([{ class_id, pupils: 1 }]);
    expect(accepted(await annThere.get('class-outline', { class_id }))).toMatchObject({ game_id: ann.game_id });
    accepted(await server.client.post('join-class', { class_id, name: 'Ben' }));
  });
});
