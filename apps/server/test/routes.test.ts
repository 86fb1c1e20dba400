import { stateSchema } from '@tenace/api';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { clientOf } from './client.ts';
import { MIXED_DEAL, ONE_SUIT_EACH, testServer } from './test-server.ts';

const server = await testServer();
afterAll(() => server.close());

const FOUR_SPADES_BY_NORTH = { deal: MIXED_DEAL, dealer: 'N', vul: 'None', auction: ['4S', 'Pass', 'Pass', 'Pass'] };

describe('a game', () => {
  it('starts at version 0 on board 1, with only South in sight, and sets a private cookie', async () => {
    const { body, headers } = await clientOf(server.url).send('games', { method: 'POST' });
    expect(stateSchema.strict().parse(body)).toMatchObject({
      version: 0,
      phase: 'bidding',
      board: 1,
      dealer: 'N',
      vul: 'None',
      contract: null,
      result: null,
      user_role: null,
      next_to_play: 'N',
      legal_calls: [],
    });
    expect(Object.keys(body.hands)).toEqual(['S']);
    expect(headers.get('set-cookie')).toMatch(/Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax/);
  });

  it('is dealt alike from one seed, and differently from none', async () => {
    const client = clientOf(server.url);
    const hand = async (options) => (await client.start(options)).hands.S;
    expect(await hand({ seed: 7 })).toEqual(await hand({ seed: 7 }));
    expect(await hand({ seed: 7 })).not.toEqual(await hand({ seed: 8 }));
    expect(await hand({})).not.toEqual(await hand({}));
  });

  it('is scored, shows every hand, and goes on to the next board', async () => {
    const client = clientOf(server.url);
    const board = { board: 4, deal: ONE_SUIT_EACH, auction: ['p', '7♠', 'x', 'P', 'pass', 'Pass'] };
    const done = await client.playOut(await client.start({ board }));
    expect(done).toMatchObject({ contract: '7SX', declarer: 'N', vul: 'All', deal: ONE_SUIT_EACH });
    expect(done.result).toEqual({ tricks: 13, score_ns: 2470 });
    expect(done.visible_hands).toHaveLength(4);
    const { body } = await client.act('next-board', done);
    expect(body).toMatchObject({
      board: 5,
      dealer: 'N',
      vul: 'NS',
      version: done.version + 1,
      auction: [],
      deal: null,
    });
  });

  it('can be passed out', async () => {
    const client = clientOf(server.url);
    const done = await client.playOut(await client.start());
    expect(done).toMatchObject({ contract: 'Pass', declarer: null, result: { tricks: null, score_ns: 0 } });
  });

  it('lets the person play both hands when North declares', async () => {
    const client = clientOf(server.url);
    const state = await client.start({ board: FOUR_SPADES_BY_NORTH });
    expect(state).toMatchObject({ user_role: 'dummy', controllable_positions: ['N', 'S'], next_to_play: 'S' });
    expect((await client.settle(await client.move(state))).next_to_play).toBe('N');
  });

  it('sends the state at once and after each change', async () => {
    const client = clientOf(server.url);
    const state = await client.start();
    const events = await client.listen(state);
    await client.playOut(state);
    await vi.waitFor(() => expect(events.states().map((each) => each.version)).toEqual([2, 3, 4]));
    expect(events.headers.get('content-type')).toContain('text/event-stream');
    await events.close();
  });

  it('is private: another player neither lists, reads, hears nor moves it', async () => {
    const [owner, other, stranger] = [clientOf(server.url), clientOf(server.url), clientOf(server.url)];
    const state = await owner.start();
    const own = await other.start();
    expect((await other.get('games')).body.games.map((game) => game.game_id)).toEqual([own.game_id]);
    expect((await stranger.get('games')).body.games).toEqual([]);
    const missing = await owner.get('get-play-state', { game_id: 'missing' });
    for (const client of [other, stranger]) {
      for (const reply of [
        await client.get('get-play-state', { game_id: state.game_id }),
        await client.get('events', { game_id: state.game_id }),
        await client.act('make-call', state, { call: 'Pass' }),
      ]) {
        expect([reply.status, reply.body]).toEqual([404, missing.body]);
      }
    }
  });
});

describe("waiting for a robot's move", () => {
  it('answers when the robot has moved since the version given', async () => {
    const client = clientOf(server.url);
    const { game_id } = await client.start({ board: FOUR_SPADES_BY_NORTH });
    const { status, body } = await client.post('get-ai-play', { game_id, position: 'E', version: 0 });
    expect([status, body.played.length]).toEqual([200, 1]);
  });
});

describe('a refusal says why and changes nothing', () => {
  const BIDDING = { deal: MIXED_DEAL, dealer: 'N', auction: ['1S', 'Pass'] };
  const PLAY = { ...FOUR_SPADES_BY_NORTH, play: ['CA'] };

  it.each([
    [BIDDING, 'make-call', { call: '1H' }, 400, 'insufficient-bid', /higher than 1♠/],
    [BIDDING, 'make-call', { call: 'X' }, 400, 'inadmissible-double', /opponent/],
    [BIDDING, 'make-call', { call: '8S' }, 400, 'malformed', /"8S" is not a call/],
    [BIDDING, 'make-call', {}, 400, 'malformed', /"call" is missing/],
    [BIDDING, 'make-call', { call: 'Pass', version: '0' }, 400, 'malformed', /"version" must be a/],
    [BIDDING, 'make-call', { call: 'Pass', version: 9 }, 409, 'stale-version', /version 9/],
    [BIDDING, 'play-card', { position: 'S', card: 'DA' }, 400, 'auction-not-over', /auction/],
    [BIDDING, 'next-board', {}, 400, 'board-not-over', /Finish this board/],
    [PLAY, 'make-call', { call: 'Pass' }, 400, 'auction-over', /over/],
    [PLAY, 'play-card', { position: 'W', card: 'C7' }, 403, 'not-your-seat', /West/],
    [PLAY, 'play-card', { position: 'N', card: 'C4' }, 400, 'not-your-turn', /South's turn/],
    [PLAY, 'play-card', { position: 'S', card: 'DA' }, 400, 'must-follow-suit', /clubs were led/],
    [PLAY, 'play-card', { position: 'S', card: 'C7' }, 400, 'card-not-held', /South does not hold ♣7/],
    [PLAY, 'get-ai-play', { position: 'S' }, 403, 'not-a-robot', /South/],
    [PLAY, 'get-ai-play', { position: 'N' }, 403, 'not-a-robot', /North/],
    [PLAY, 'get-ai-play', { position: 'W' }, 400, 'not-your-turn', /West is not on turn/],
    // Malformed first; then 404, 409, 403, 400.
    [PLAY, 'play-card', { game_id: 'none', version: 9, position: 'W', card: 'ZZ' }, 400, 'malformed', /not a card/],
    [PLAY, 'play-card', { game_id: 'none', version: 9, position: 'W', card: 'SA' }, 404, 'no-such-game', /no game/],
    [PLAY, 'play-card', { version: 9, position: 'W', card: 'SA' }, 409, 'stale-version', /version/],
    [PLAY, 'play-card', { position: 'W', card: 'SA' }, 403, 'not-your-seat', /robot/],
  ])('%#', async (board, route, request, status, code, sentence) => {
    const client = clientOf(server.url);
    const state = await client.start({ board });
    const reply = await client.act(route, state, request);
    expect([reply.status, reply.body]).toEqual([status, { code, error: expect.stringMatching(sentence) }]);
    expect(await client.state(state)).toEqual(state);
  });

  it.each([
    ['{"seat":', 'application/json', 400, /not valid JSON/],
    ['[]', 'application/json', 400, /must be a JSON object/],
    ['{}', 'text/plain', 400, /must be JSON/],
    ['{"mode":"whist"}', 'application/json', 400, /"mode" must be one of: practice/],
    [
      JSON.stringify({ board: { deal: MIXED_DEAL.replace('T98.765.432 ', 'A98.765.432 ') } }),
      'application/json',
      400,
      /♥A is dealt twice/,
    ],
    [JSON.stringify({ board: { ...PLAY, play: ['CA', 'DA'] } }), 'application/json', 400, /must follow suit/],
    [JSON.stringify({ seed: 'x'.repeat(1_100_000) }), 'application/json', 413, /too large/],
  ])('to a new game %#', async (body, type, status, sentence) => {
    const client = clientOf(server.url);
    const reply = await client.send('games', { method: 'POST', body, headers: { 'content-type': type } });
    expect([reply.status, reply.body.error, client.cookie]).toEqual([status, expect.stringMatching(sentence), '']);
  });

  it('to the second of two moves from one version', async () => {
    const client = clientOf(server.url);
    const state = await client.start({ board: BIDDING });
    const replies = await Promise.all(['2S', '3S'].map((call) => client.act('make-call', state, { call })));
    expect(replies.map((reply) => reply.status).sort()).toEqual([200, 409]);
  });
});

it('describes its routes in OpenAPI', async () => {
  const { paths } = (await clientOf(server.url).get('openapi.json')).body;
  const { schema } = paths['/api/play-card'].post.requestBody.content['application/json'];
  expect(schema.required).toEqual(['game_id', 'version', 'position', 'card']);
  expect(paths['/api/events'].get.parameters).toMatchObject([{ name: 'game_id' }]);
});
