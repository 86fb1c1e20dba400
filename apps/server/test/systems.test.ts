import { chooseCall, loadSystem } from '@tenace/bidding';
import { callerAt, isAuctionOver, parseDeal } from '@tenace/domain';
import { BaselineBotStrategy } from '@tenace/robots';
import { afterAll, describe, expect, it } from 'vitest';
import { accepted, clientOf } from './client.ts';
import { testServer } from './test-server.ts';

const server = await testServer(new BaselineBotStrategy());
afterAll(() => server.close());

const notrump = (range) => ({
  'mine.yaml': `format: 1\nextends: sayc\nrules:\n  - id: open-1nt\n    when: hcp ${range}, balanced\n`,
});

/** North has a balanced 13. */
const BOARD = { deal: 'N:KQ4.AJ8.Q987.J32 T98.765.432.AKQ4 765.432.AKJT.T98 AJ32.KQT9.65.765', dealer: 'N' };

describe("a player's system", () => {
  it('is played by the side that names it, and a game keeps the version that it began with', async () => {
    const client = clientOf(server.url);
    const { system_id } = accepted(await client.post('save-system', { name: 'Weak notrump', files: notrump('12-14') }));
    const state = await client.start({ board: BOARD, systems: { NS: system_id } });
    expect([state.auction[0], state.systems]).toEqual(['1NT', { NS: 'Weak notrump', EW: 'SAYC' }]);
    expect((await client.start({ board: BOARD, systems: { EW: system_id } })).auction[0]).toBe('1D');

    accepted(await client.post('save-system', { system_id, version: 1, name: 'Strong', files: notrump('16-18') }));
    expect(accepted(await client.post('delete-system', { system_id }))).toEqual({ systems: [] });
    expect((await client.get('meanings', { game_id: state.game_id })).body.auction[0].hcp).toEqual([12, 14]);
  });

  it("is never replaced by a broken, a stale or someone else's edit", async () => {
    const [client, other] = [clientOf(server.url), clientOf(server.url)];
    const saved = accepted(await client.post('save-system', { name: 'Mine', files: notrump('12-14') }));
    const edit = { system_id: saved.system_id, version: 1, name: 'Mine', files: notrump('12-14') };
    const broken = await client.post('save-system', { ...edit, files: notrump('12-14, hpc 3') });
    expect([broken.status, broken.body]).toEqual([
      400,
      { code: 'bad-system', error: expect.stringMatching(/^mine.yaml:5:.*"hcp"/) },
    ]);
    expect((await client.post('save-system', { ...edit, version: 2 })).status).toBe(409);
    await other.start();
    for (const route of ['save-system', 'delete-system']) expect((await other.post(route, edit)).status).toBe(404);
    expect((await other.post('games', { systems: { NS: saved.system_id } })).status).toBe(404);
    expect((await client.get('system', { system_id: saved.system_id })).body).toEqual(saved);
  });
});

describe('practice', () => {
  const sayc = loadSystem('sayc');

  function rulesUsedBy({ dealer, vul, deal, user_position }) {
    const used = [];
    for (const auction = []; !isAuctionOver(auction); ) {
      const seat = callerAt(dealer, auction.length);
      const { call, rule } = chooseCall({ NS: sayc, EW: sayc }, { dealer, vul, auction }, parseDeal(deal)[seat]);
      if (seat === user_position) used.push(rule);
      auction.push(call);
    }
    return used;
  }

  it.each([
    ['S', { rule: 'open-1nt' }],
    ['E', { convention: 'jacoby-2nt' }],
  ])('brings up the topic for %s on board after board: %j', async (seat, practise) => {
    const wanted = practise.rule ? [practise.rule] : sayc.chapters.find(({ id }) => id === practise.convention).rules;
    const client = clientOf(server.url);
    let state = await client.start({ seat, practise, seed: 1 });
    for (let boards = 0; boards < 2; boards++) {
      const done = await client.playOut(state);
      expect(rulesUsedBy(done).filter((rule) => wanted.includes(rule))).not.toEqual([]);
      state = accepted(await client.act('next-board', done));
    }
  });

  it('refuses a topic that the system lacks', async () => {
    const { status, body } = await clientOf(server.url).post('games', { practise: { convention: 'drury' } });
    expect([status, body.error]).toEqual([400, expect.stringContaining('no convention "drury"')]);
  });
});
