import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ThreadPool } from '@tenace/node';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { KING_ONSIDE, SLAM, TO_THE_FINESSE } from '../../../packages/coach/test/boards.ts';
import { firstLegal } from '../../../packages/table/test/helpers.ts';
import { accepted, clientOf } from './client.ts';
import { testServer } from './test-server.ts';

const pool = new ThreadPool({ threads: 1 });

/** Notes each task, sends it as JSON as a queue would, and lets a test hold it up or fail it. */
function watchedRunner(before = async (_task, _input) => {}) {
  const done = [];
  const viaJson = (value) => JSON.parse(JSON.stringify(value));
  async function run(task, input, options) {
    await before(task, input);
    const output = await pool.run(task, viaJson(input), options);
    done.push(task === 'reviewCard' ? input.card : task);
    return viaJson(output);
  }
  return { done, run };
}

const reviews = watchedRunner();
const server = await testServer(firstLegal, { pool, reviews });
afterAll(async () => {
  await server.close();
  await pool.close();
});

const slam = (cards, rest = {}) => ({
  deal: KING_ONSIDE,
  dealer: 'S',
  auction: SLAM.split(' '),
  play: cards.split(' '),
  ...rest,
});
const AT_THE_FINESSE = { board: slam(TO_THE_FINESSE) };
const FINESSE_REFUSED = { board: slam(`${TO_THE_FINESSE} CA C7`, { tricks: 12 }) };

const reviewOf = (client, { game_id }, rest = {}) => client.get('review', { game_id, ...rest });
const cardsIn = ({ decisions }) => decisions.map(({ card }) => card);

describe('a hint', () => {
  it('gives a card and a reason, marks the score, and leaves the version fit for a move and an undo', async () => {
    const client = clientOf(server.url);
    const start = await client.start(AT_THE_FINESSE);
    const hinted = accepted(await client.act('hint', start));
    expect(hinted).toMatchObject({ assisted: true, can_undo: false, hint: { card: 'CQ' }, hands: start.hands });
    expect((await client.state(start)).assisted).toBe(true);
    expect((await client.act('hint', start)).status).toBe(409);

    const moved = await client.settle(accepted(await client.act('play-card', hinted, { position: 'N', card: 'CQ' })));
    const again = accepted(await client.act('hint', moved));
    expect(accepted(await client.act('undo', again)).played).toEqual(start.played);
  });

  it('gives a call in the auction', async () => {
    const client = clientOf(server.url);
    const state = await client.start({ board: { deal: KING_ONSIDE, dealer: 'S' } });
    expect(accepted(await client.act('hint', state)).hint).toEqual({
      call: '2C',
      reason: expect.stringContaining('2♣'),
    });
  });

  it('is refused in the usual order, and then marks nothing', async () => {
    const client = clientOf(server.url);
    const over = await client.start(FINESSE_REFUSED);
    const replies = [
      await clientOf(server.url).act('hint', { ...over, version: 'x' }),
      await clientOf(server.url).act('hint', { ...over, version: 9 }),
      await client.act('hint', { ...over, version: 9 }),
      await client.act('hint', over),
    ];
    expect(replies.map(({ status }) => status)).toEqual([400, 404, 409, 400]);
    expect(await client.state(over)).toEqual(over);
  });
});

describe('a review', () => {
  it("is only of one's own board, once it is over", async () => {
    const client = clientOf(server.url);
    const state = await client.start(AT_THE_FINESSE);
    expect((await reviewOf(client, state)).status).toBe(403);
    expect((await reviewOf(client, state, { board: 2 })).status).toBe(404);
    expect((await reviewOf(clientOf(server.url), state)).status).toBe(404);
  });

  it('judges an imported board once, however often it is asked, and keeps its errors to practise', async () => {
    const client = clientOf(server.url);
    const state = await client.start(FINESSE_REFUSED);
    reviews.done.length = 0;
    const [first, second] = (await Promise.all([reviewOf(client, state), reviewOf(client, state)])).map(accepted);
    expect(first.decisions.map(({ verdict }) => verdict)).toEqual(['fine', 'fine', expect.any(String), 'error']);
    expect(first).toMatchObject({
      tricks: 12,
      calls: [{ call: '2C' }, { call: '7NT' }],
      progress: { done: 8, total: 8 },
    });
    expect(first.double_dummy[6]).toEqual({ CA: 12, CQ: 13, C4: 12 });
    expect([second, accepted(await reviewOf(client, state))]).toEqual([first, first]);
    expect(reviews.done.filter((each) => each.length === 2).sort()).toEqual(cardsIn(first).sort());

    const { mistakes, total } = accepted(await client.get('mistakes'));
    const { mistake_id, hands, play } = mistakes.find(({ decision }) => decision.card === 'CA');
    expect([Object.keys(hands).sort(), play.join(' ')]).toEqual([['N', 'S'], TO_THE_FINESSE]);

    const stranger = clientOf(server.url);
    await stranger.start();
    expect(accepted(await stranger.get('mistakes')).total).toBe(0);
    expect((await stranger.post('delete-mistake', { mistake_id })).status).toBe(404);
    expect(accepted(await client.post('delete-mistake', { mistake_id })).total).toBe(total - 1);
  });

  it('lists an error once for each player, in however many of their games it stands', async () => {
    const [client, other] = [clientOf(server.url), clientOf(server.url)];
    const playedOn = { board: slam(`${TO_THE_FINESSE} CA C7 S2 S5 SA S8`, { tricks: 12 }) };
    accepted(await reviewOf(client, await client.start(FINESSE_REFUSED)));
    for (const each of [client, other]) {
      accepted(await reviewOf(each, await each.start(playedOn)));
      const { mistakes } = accepted(await each.get('mistakes'));
      expect(mistakes.filter(({ decision }) => decision.card === 'CA')).toHaveLength(1);
    }
  });

  it("lists an error in the auction apart from the cards, and gives the robots' reasons only once the board is over", async () => {
    const client = clientOf(server.url);
    const deal = 'S:AKQJ85.K4.AQ8.72 4.T985.9642.K865 T92.A73.KJ75.943 763.QJ62.T3.AQJT';
    const state = await client.start({ board: { deal, dealer: 'S', auction: ['1S', 'P', '2S', 'P'] } });
    const passed = await client.settle(accepted(await client.act('make-call', state, { call: 'Pass' })));
    expect((await reviewOf(client, passed)).status).toBe(403);
    const review = accepted(await reviewOf(client, accepted(await client.act('claim', passed, { tricks: 0 }))));
    expect(review.calls.map(({ verdict }) => verdict)).toEqual([null, 'error']);
    expect(review.robot_calls).toMatchObject([{ step: 5, seat: 'W', call: 'Pass' }]);

    const { mistakes, calls, total_calls } = accepted(await client.get('mistakes'));
    expect([mistakes, total_calls, Object.keys(calls[0].hands)]).toEqual([[], 1, ['S']]);
    expect(accepted(await client.post('delete-mistake', { mistake_id: calls[0].mistake_id })).calls).toEqual([]);
  });

  it('of a passed-out board has only calls', async () => {
    const client = clientOf(server.url);
    const state = await client.start({ board: { deal: KING_ONSIDE, auction: ['P', 'P', 'P', 'P'] } });
    expect(accepted(await reviewOf(client, state))).toMatchObject({
      tricks: null,
      decisions: [],
      double_dummy: [],
      calls: [{ call: 'Pass', system_call: '2C' }],
    });
  });

  it('compares calls with the system as it was when the game began', async () => {
    const client = clientOf(server.url);
    const files = { 'weak.yaml': readFileSync('packages/robots/styles/weak-notrump/weak-notrump.yaml', 'utf8') };
    const { system_id } = accepted(await client.post('save-system', { name: 'Weak', files }));
    const deal = 'N:K84.Q73.AJ62.985 QT2.AJT4.T95.K73 AJ95.K82.K83.JT4 763.965.Q74.AQ62';
    const state = await client.start({
      systems: { NS: system_id },
      board: { deal, dealer: 'S', auction: ['P', 'P', 'P', 'P'] },
    });
    accepted(await client.post('delete-system', { system_id }));
    const [call] = accepted(await reviewOf(client, state)).calls;
    expect(call).toMatchObject({ system_call: '1NT', reason: expect.stringContaining('12–14') });
  });

  it("follows the line that stands after an undo, and leaves out the robots' cards after a hand-over", async () => {
    const client = clientOf(server.url);
    const play = async (state, card) =>
      client.settle(accepted(await client.act('play-card', state, { position: 'N', card })));
    const conceded = accepted(
      await client.act('claim', await play(await client.start(AT_THE_FINESSE), 'CA'), { tricks: 0 }),
    );
    expect(cardsIn(accepted(await reviewOf(client, conceded)))).toEqual(['D2', 'DA', 'C2', 'CA']);

    const back = accepted(await client.act('replay-board', conceded));
    expect((await reviewOf(client, back)).status).toBe(403);
    const over = await client.settle(accepted(await client.act('finish-board', await play(back, 'CQ'))));
    accepted(await client.act('next-board', over));
    const review = accepted(await reviewOf(client, over, { board: 1 }));
    expect([cardsIn(review), review.play.length]).toEqual([['D2', 'DA', 'C2', 'CQ'], 52]);
  });

  it('shows what is ready, and after a restart or a failure does only the rest', async () => {
    const dataFolder = mkdtempSync(join(tmpdir(), 'tenace-'));
    const stuck = watchedRunner((_, { card }) => (card === 'CA' ? new Promise(() => {}) : Promise.resolve()));
    const before = await testServer(firstLegal, { dataFolder, pool, reviews: stuck });
    const client = clientOf(before.url);
    const state = await client.start(FINESSE_REFUSED);
    const peek = () => reviewOf(client, state, { wait: false });
    await vi.waitFor(async () => expect(accepted(await peek()).progress).toEqual({ done: 7, total: 8 }), 100_000);
    expect(cardsIn(accepted(await peek()))).toEqual(['D2', 'DA', 'C2']);
    await before.close();

    const flaky = watchedRunner(vi.fn().mockRejectedValueOnce(new Error('The thread was lost.')));
    const after = await testServer(firstLegal, { dataFolder, pool, reviews: flaky });
    client.url = after.url;
    await vi.waitFor(async () => expect((await peek()).body.code).toBe('review-failed'), 100_000);
    expect(cardsIn(accepted(await reviewOf(client, state)))).toEqual(['D2', 'DA', 'C2', 'CA']);
    expect(flaky.done).toEqual(['CA']);
    await after.close();
    rmSync(dataFolder, { recursive: true });
  });
});
