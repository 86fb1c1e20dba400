import { formatDeal, parseDeal } from '@tenace/domain';
import { explanationOf, listProblems, SKILLS } from '@tenace/problems';
import { expect, test } from 'vitest';
import { PROBLEM_GAMES_KEPT } from '../../packages/app/src/training/start-problem.ts';
import { coachBlaming, playerAt, TWO_TRICKS } from './application.ts';
import { attemptAt, MONDAY, solver, TUESDAY, WEDNESDAY } from './problems.ts';
import { browserPlace } from './stores.ts';

const newPlayer = async (options = {}) => solver(playerAt(await browserPlace(), options));

test.each(SKILLS)('a problem in %s gives nothing away, is judged with no thinking, and plays on', async (among) => {
  const place = await browserPlace();
  const noThread = { run: () => Promise.reject(new Error('It asked for a thread.')) };
  const player = solver(playerAt(place, { runners: { table: noThread, review: noThread } }));
  const state = await player.open({ among });
  const problem = await player.problemAt(state);
  const { game_id } = state;
  expect(state).toMatchObject({ is_user_turn: true, deal: null, auction: problem.auction, played: problem.play });
  expect(Object.keys(state.hands)).toHaveLength(problem.play.length > 0 ? 2 : 1);
  expect(JSON.stringify(state)).not.toContain(problem.id);
  expect(state.script.items.map(({ choice }) => choice)).not.toContainEqual(expect.anything());
  for (const name of ['hint', 'claim', 'finishBoard', 'problemLayout', 'problemResult'])
    await expect(player.act(name, state, { tricks: 1 }), name).rejects.toMatchObject({ code: 'question-open' });

  const judged = await player.choose(state, problem.acceptable.at(-1));
  const { text, layout } = explanationOf(problem);
  expect(judged.script.items.at(-1).choice).toMatchObject({ verdict: 'right', reason: expect.stringContaining(text) });
  expect(await player.call('problemLayout', { game_id })).toEqual({ hands: layout.hands, text: layout.text });
  const { rating, returns_in } = await player.call('problemResult', { game_id });
  expect([rating.before, rating.after > 1500, returns_in]).toEqual([1500, true, null]);
  expect((await player.playOut(judged)).deal).toBe(formatDeal(parseDeal(problem.deal)));
  expect(await player.call('listGames', {})).toEqual({ games: [] });
  expect((await player.call('history', {})).games).toEqual([]);
});

test("today's ten go round the skills, and the next day a miss comes back, unrated", async () => {
  const player = await newPlayer();
  const met = [];
  for (let count = 0; count < 10; count++) met.push((await player.answer(count !== 2)).problem);
  expect(new Set(met.map(({ id }) => id)).size).toBe(10);
  for (const skill of SKILLS) expect(met.filter((each) => each.skill === skill).length).toBeGreaterThanOrEqual(2);
  for (const among of ['today', 'due'])
    await expect(player.open({ among })).rejects.toMatchObject({ code: 'no-more-problems' });
  const { answers } = await player.call('todaysTen', { day: MONDAY });
  expect(answers.map(({ is_right }) => is_right)).toEqual(met.map((_, count) => count !== 2));

  await player.answer(true, { day: TUESDAY });
  const before = await player.training(TUESDAY);
  const { problem, state } = await player.answer(true, { day: TUESDAY });
  expect([problem.id, before.due]).toEqual([met[2].id, 1]);
  expect(await player.call('problemResult', state)).toMatchObject({ rating: null, returns_in: 2 });
  expect(await player.training(TUESDAY)).toMatchObject({ ratings: before.ratings, due: 0 });
  expect((await player.training(WEDNESDAY)).due).toBe(0);
});

test('problems are chosen near a rating, which answers to problems that are no longer shipped still make', async () => {
  const ratings = (await listProblems()).filter(({ skill }) => skill === 'declarer').map(({ rating }) => rating);
  for (const is_right of [false, true]) {
    const player = await newPlayer();
    const gone = ['a', 'b', 'c'].map((name) => attemptAt(`gone-${name}`, { skill: 'declarer', is_right }));
    await player.store.attempts.add('local', gone);
    const { due, ratings: own } = await player.training();
    const level = own.find(({ skill }) => skill === 'declarer').rating;
    expect([due, Math.abs(level - 1500) > 250]).toEqual([0, true]);
    const { rating } = await player.problemAt(await player.open({ among: 'declarer' }));
    expect(Math.abs(rating - level)).toBeLessThanOrEqual(
      Math.min(...ratings.map((each) => Math.abs(each - level))) + 100,
    );
  }
});

test('a theme gives problems of that theme, and a name that is none is refused', async () => {
  const player = await newPlayer();
  const [{ theme }] = (await player.training()).themes;
  expect((await player.answer(false, { among: theme })).problem.theme).toBe(theme);
  expect((await player.training()).themes[0]).toMatchObject({ theme, tried: 1, missed: 1 });
  expect((await player.call('todaysTen', { day: MONDAY })).answers).toEqual([]);
  for (const input of [{ among: 'constructor' }, { day: '2027-02-30' }])
    await expect(player.open(input)).rejects.toMatchObject({ code: 'malformed' });
});

test("a bidding problem holds in the player's own system, and is bid in it", async () => {
  const player = await newPlayer();
  for (let count = 0; count < 3; count++) {
    const { problem, state } = await player.answer(true, { among: 'bidding', system: 'acol' });
    expect([problem.systems.includes('acol'), state.systems.NS]).toEqual([true, 'Acol']);
  }
  const save = async (name, text) =>
    (await player.call('saveSystem', { name, files: { 'mine.yaml': text } })).system_id;
  const mine = await player.open({ among: 'bidding', system: await save('Mine', 'format: 1\nextends: sayc\n') });
  expect(mine.systems.NS).toBe('Mine');

  const system = await save('Mute', 'format: 1\ngame: bridge\nrules:\n  - id: pass\n    call: Pass\n');
  await expect(player.open({ among: 'bidding', system })).rejects.toThrow('that hold in Mute');
});

test('the games of old problems are deleted, and their answers stay', async () => {
  const player = await newPlayer();
  const own = await player.start();
  const { state: first } = await player.answer(true);
  for (let day = 1; day <= PROBLEM_GAMES_KEPT; day++)
    await player.open({ day: `2027-03-${`${day}`.padStart(2, '0')}` });
  await expect(player.state(first)).rejects.toMatchObject({ code: 'no-such-game' });
  expect((await player.call('todaysTen', { day: MONDAY })).answers).toMatchObject([{ is_right: true, game_id: null }]);
  expect((await player.call('listGames', {})).games).toMatchObject([{ game_id: own.game_id }]);
});

/** It would have led the ♣10 or the ♣9, and the ♠7 gave declarer the contract. */
const COACH = {
  async run(task, input) {
    if (task === 'valuePlay') return [{ S7: 7 }];
    const found = await coachBlaming(['S7']).run(task, input);
    const options = ['CT', 'C9'].map((card) => ({ card, sound: true, reason: '' }));
    return found.card === 'S7' ? { ...found, better: 'CT', cost: 1, options } : found;
  },
};

test("an error of the player's own is counted in IMPs, and comes back until it is taken off the list", async () => {
  const player = await newPlayer({ runners: { review: COACH } });
  const board = await player.start({ board: { ...TWO_TRICKS, play: [], tricks: null } });
  const { game_id } = await player.act('claim', await player.settle(await player.choose(board, 'S7')), { tricks: 0 });
  expect(await player.call('lostImps', {})).toMatchObject({ reviewed: 0, unreviewed: [{ game_id, board: 1 }] });
  await player.call('review', { game_id });
  expect(await player.call('lostImps', {})).toMatchObject({
    reviewed: 1,
    // 90 made, against 50 for one down. The calls came with the board.
    skills: [{ boards: 0 }, { skill: 'lead', boards: 1, errors: 1, imps: 4 }, { boards: 0 }, { boards: 0 }],
  });

  await player.answer(true);
  const state = await player.open();
  expect(state).toMatchObject({ hands: board.hands, played: [], lesson: { problem: { place: 2 } } });
  const missed = await player.settle(await player.choose(state, 'S7'));
  expect(missed.script.items.at(-1).choice).toMatchObject({ verdict: 'wrong', answer: 'CT', reason: 'Not that one.' });
  expect(await player.call('problemResult', missed)).toEqual({ skill: 'lead', rating: null, returns_in: 1 });
  expect((await player.training()).due).toBe(0);

  // The error has another id on another host, and is still the same one.
  const there = solver(playerAt(await browserPlace(), { player: 'elsewhere' }));
  await there.call('openGames', await player.call('saveGames', {}));
  expect([(await there.training()).due, (await there.training(TUESDAY)).due]).toEqual([0, 1]);
  const right = await there.choose(await there.open({ day: TUESDAY, among: 'due' }), 'C9');
  expect(right.script.items.at(-1).choice.verdict).toBe('right');

  await player.call('deleteMistake', (await player.call('listMistakes', {})).mistakes[0]);
  expect((await player.training(TUESDAY)).due).toBe(0);
});
