import { formatHand, parseDeal } from '@tenace/domain';
import { afterAll, expect, it } from 'vitest';
import { HOLD_UP, LEAD, LESSON } from '../../../packages/lessons/test/sample.ts';
import { accepted, clientOf } from './client.ts';
import { testServer } from './test-server.ts';

const server = await testServer();
afterAll(() => server.close());

const share = async (lesson = LESSON) =>
  accepted(await clientOf(server.url).post('share-lesson', { lesson })).lesson_id;

async function pupilOf(name) {
  const pupil = clientOf(server.url);
  let state = await pupil.settle(accepted(await pupil.post('start-lesson', name)));
  return {
    ...pupil,
    client: pupil,
    now: () => state,
    async act(route, fields = {}) {
      state = await pupil.settle(accepted(await pupil.act(route, state, fields)));
      return state;
    },
    async make(...moves) {
      for (const move of moves) {
        const fields = { call: move, card: move, position: state.next_to_play };
        await this.act(state.phase === 'bidding' ? 'make-call' : 'play-card', fields);
      }
      return state;
    },
  };
}

const choices = ({ script }) => script.items.flatMap(({ choice }) => choice ?? []);

it('names a lesson by its content, and refuses a bad one or a cut link in a sentence', async () => {
  const lesson_id = await share();
  expect(await share(Object.fromEntries(Object.entries(LESSON).reverse()))).toBe(lesson_id);
  expect(await share({ ...LESSON, title: 'Another' })).not.toBe(lesson_id);
  const client = clientOf(server.url);
  const errorOf = async (route, body) => (await client.post(route, body)).body.error;
  expect(await errorOf('lesson-outline', { lesson_id: lesson_id.slice(1) })).toMatch(/may be cut short/);
  expect(await errorOf('start-lesson', {})).toMatch(/Give one of/);
  expect(await errorOf('share-lesson', { lesson: { ...LESSON, version: 2 } })).toMatch(/newer Tenace/);
  const systems = { ...LESSON.systems, EW: { name: 'Broken', source: { 'a.yaml': 'rules: [' } } };
  expect((await client.post('start-lesson', { lesson: { ...LESSON, systems } })).body.code).toBe('bad-system');
});

it('sends no answer, later text or hidden hand before its time, by any route', async () => {
  const lesson_id = await share();
  const pupil = await pupilOf({ lesson_id });
  const { game_id, version } = pupil.now();
  async function allSent() {
    await pupil.post('lesson-outline', { lesson_id });
    for (const route of ['lesson-summary', 'export', 'review', 'history', 'games'])
      await pupil.get(route, { game_id, format: 'json' });
    return JSON.stringify(pupil.bodies) + Buffer.from(await pupil.saveGames());
  }
  expect((await pupil.post('hint', { game_id, version })).body.code).toBe('question-open');
  expect((await pupil.get('why-not', { game_id, call: '1C' })).body.code).toBe('question-open');
  const [first, second] = HOLD_UP.questions;
  const later = [second.reason, HOLD_UP.after, LEAD.before, formatHand(parseDeal(HOLD_UP.deal).W), '"SQ"'];
  const sentOf = async (texts) => ((sent) => texts.filter((text) => sent.includes(text)))(await allSent());
  expect(await sentOf([first.prompt, first.reason, second.prompt, '"SK"', ...later])).toEqual([first.prompt]);
  await pupil.make('1NT', 'Pass', 'S5');
  expect(await sentOf([first.reason, second.prompt, ...later])).toEqual([first.reason, second.prompt]);
});

it('keeps the robots to the script, counts the first answer, and seats the pupil afresh on each board', async () => {
  const pupil = await pupilOf({ lesson_id: await share() });
  const wrong = await pupil.make('1C');
  expect(choices(wrong)).toEqual([
    { chosen: '1C', verdict: 'wrong', answer: '1NT', reason: HOLD_UP.questions[0].reason, undos: 1 },
  ]);
  expect((await pupil.act('undo')).script.is_question_open).toBe(false);
  const held = await pupil.make('1NT', 'Pass', 'S8', 'S3', 'S5', 'S6');
  expect(held.played).toEqual(['SK', 'S8', 'S4', 'S3', 'SQ', 'S5', 'S7', 'S6', 'SJ']);
  expect(choices(held).map(({ verdict }) => verdict)).toEqual(['right', 'right']);
  expect((await pupil.act('claim', { tricks: 0 })).script.after).toBe(HOLD_UP.after);

  expect(await pupil.act('next-board')).toMatchObject({ board: 2, user_position: 'W', phase: 'play', played: [] });
  await pupil.make('SK');
  const { game_id, game_over } = await pupil.act('claim', { tricks: 0 });
  await pupil.act('replay-board');
  const summary = (await pupil.get('lesson-summary', { game_id })).body;
  const answers = summary.boards.map((board) => board.answers.map(({ chosen, is_right }) => `${chosen} ${is_right}`));
  expect(answers).toEqual([['1C false', 'S3 true'], ['SK true']]);
  expect([game_over, summary.game_over, ...summary.boards.map(({ assisted }) => assisted)]).toEqual([
    true,
    true,
    true,
    false,
  ]);

  await pupil.act('claim', { tricks: 0 });
  const elsewhere = clientOf(server.url);
  expect(accepted(await elsewhere.openGames(await pupil.saveGames())).games.added).toBe(1);
  const [copy] = (await elsewhere.get('games')).body.games;
  expect((await elsewhere.get('lesson-summary', { game_id: copy.game_id })).body.boards).toEqual(summary.boards);
});

it('tells a pupil who leaves the script only when more of it would be missed', async () => {
  const unasked = { ...HOLD_UP, questions: HOLD_UP.questions.slice(1) };
  const left = await (await pupilOf({ lesson: { ...LESSON, boards: [unasked] } })).make('1C');
  expect(choices(left)).toMatchObject([{ verdict: 'left', answer: '1NT', undos: 1 }]);
  const bare = { ...HOLD_UP, notes: [], questions: [] };
  expect(choices(await (await pupilOf({ lesson: { ...LESSON, boards: [bare] } })).make('1C'))).toEqual([]);
});

it("keeps only a teacher's latest trial, and lists and saves none", async () => {
  const teacher = clientOf(server.url);
  const trial = (editor) => teacher.post('start-lesson', { lesson: LESSON, editor });
  const first = accepted(await trial('/teach/a/1'));
  const second = accepted(await trial('/teach/a/2'));
  expect(second.lesson.editor).toBe('/teach/a/2');
  expect((await teacher.get('get-play-state', { game_id: first.game_id })).body.code).toBe('no-such-game');
  expect((await teacher.get('games')).body.games).toEqual([]);
  expect(accepted(await teacher.post('lesson-outline', { lesson: LESSON })).game_id).toBeNull();
  expect(accepted(await clientOf(server.url).openGames(await teacher.saveGames())).games.added).toBe(0);
  expect((await trial('//example.org/teach/a')).status).toBe(400);
});

it("gives a lesson of the course in the player's system, and holds back its answers", async () => {
  const pupil = await pupilOf({ course: 'stayman', system: 'acol' });
  const { game_id } = pupil.now();
  expect(accepted(await pupil.post('lesson-outline', { course: 'stayman' }))).toMatchObject({
    lesson_id: 'course-stayman',
    title: 'Stayman',
    game_id,
  });
  const sent = JSON.stringify(pupil.bodies) + Buffer.from(await pupil.saveGames());
  expect(sent).toContain('What do you respond?');
  expect(sent).not.toMatch(/enough for game|QJ74|"HQ"/);
  expect(choices(await pupil.make('2C'))).toMatchObject([
    { verdict: 'right', reason: expect.stringMatching(/^Your 14 /) },
  ]);

  const refusalOf = async (body) => (await pupil.post('start-lesson', body)).body;
  expect((await refusalOf({ course: 'squeezes' })).code).toBe('malformed');
  expect((await refusalOf({ course: 'stayman', system: 'precision' })).code).toBe('no-such-system');
  expect((await refusalOf({ course: 'stayman', lesson: LESSON })).error).toMatch(/Give one of/);
  expect((await refusalOf({ lesson: LESSON, system: 'acol' })).error).toMatch(/only with "course"/);
});
