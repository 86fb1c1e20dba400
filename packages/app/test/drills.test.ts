import { getOpeningLeader, impsFor, legalMovesIn, parseContract, parseDeal, sideOf } from '@tenace/domain';
import { solveCards, solveTable } from '@tenace/solver';
import { expect, test, vi } from 'vitest';
import { coachBlaming, NEVER, notrump, onThisThread, playerAt } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';

/** At the Expert's table, the person's seat plays its last legal card and the others their first. */
const background = {
  async run(task, { request, level }) {
    return task === 'drillMove' ? legalMovesIn(request).at(level === 'hint' ? -1 : 0) : 0;
  },
};

const playerWith = async (runners = {}) => playerAt(await browserPlace(), { runners: { background, ...runners } });

const PATIENTLY = { timeout: 60_000 };

const scored = (player, { game_id, board }) =>
  vi.waitFor(async () => {
    const traveller = await player.call('traveller', { game_id, board });
    expect(traveller.running_score.waiting).toBe(0);
    return traveller;
  }, PATIENTLY);

test.each([
  ['declare', (state) => state.declarer === 'W'],
  ['defend', (state) => sideOf(state.declarer) === 'NS'],
  ['lead', (state) => getOpeningLeader(state.declarer) === 'W'],
])('every board of the %s drill opens with the auction over and the person in place', async (drill, isInPlace) => {
  const player = await playerWith();
  let state = await player.start({ drill, seat: 'W', seed: 1 });
  for (const board of [1, 2]) {
    expect(state).toMatchObject({ drill, board, phase: 'play', is_user_turn: true, can_undo: false });
    expect(isInPlace(state)).toBe(true);
    const over = await player.playOut(state);
    const { tables, standing } = await scored(player, over);
    expect(tables[1]).toMatchObject({ names: { W: 'Expert' }, auction: over.auction });
    expect(standing.points).toBe(impsFor(tables[1].score_ns - over.result.score_ns));
    if (drill === 'declare') expect(tables[1].play[0]).toBe(over.played[0]);
    if (board === 1) state = await player.settle(await player.act('nextBoard', over));
  }
});

test('a lead is scored double dummy, and nothing of that or of the Expert is told before it', async () => {
  const player = await playerWith();
  const state = await player.start({ drill: 'lead', seed: 2 });
  const { game_id } = state;
  await vi.waitFor(async () => expect((await player.store.results.tablesOf(game_id, 1)).size).toBe(1), PATIENTLY);
  await expect(player.call('traveller', { game_id })).rejects.toMatchObject({ code: 'board-in-play' });
  await expect(player.act('claim', state, { tricks: 0 })).rejects.toMatchObject({ code: 'lead-due' });
  const told = [state, await player.call('history', {}), await player.call('listGames', {})];
  expect(JSON.stringify(told)).not.toMatch(/endings|Expert/);

  const over = await player.move(state);
  expect(over).toMatchObject({ phase: 'finished', ended_by_claim: false, played: [state.legal_cards[0]] });
  const terms = { ...parseContract(over.contract), declarer: over.declarer };
  const tricks = solveCards({ deal: parseDeal(over.deal), played: [], ...terms });
  const { tables } = await scored(player, over);
  expect(tables.map((each) => each.tricks)).toEqual([0, -1].map((place) => tricks[state.legal_cards.at(place)]));
});

test("a bidding drill ends with the auction, and the Expert's own calls score nothing either way", async () => {
  const player = await playerWith({ background: onThisThread });
  let state = await player.start({ drill: 'bid', seed: 1 });
  expect(state.phase).toBe('bidding');
  while (state.phase !== 'finished') {
    const hinted = await player.act('hint', state);
    state = await player.settle(await player.act('makeCall', hinted, { call: hinted.hint.call }));
  }
  expect(state.played).toEqual([]);
  expect(state.result.tricks).toBe(
    solveTable(parseDeal(state.deal))[state.declarer][parseContract(state.contract).strain],
  );
  const { tables, running_score } = await scored(player, state);
  expect(tables[1].auction).toEqual(state.auction);
  expect(running_score).toMatchObject({ points: 0, boards: 1, assisted: 1 });
});

test('the total is of first tries, and survives a restart and a saved file, whenever the Expert plays', async () => {
  const place = await browserPlace();
  const early = playerAt(place, { runners: { background: NEVER } });
  const firsts = [];
  let state = await early.start({ drill: 'lead', seed: 3 });
  for (let count = 0; count < 4; count++) {
    firsts.push(await early.move(state));
    const again = await early.act('undo', firsts.at(-1));
    const over = await early.act('playCard', again, { position: 'S', card: again.legal_cards.at(-1) });
    state = await early.act('nextBoard', over);
  }
  const { game_id } = state;
  expect((await early.call('traveller', { game_id, board: 1 })).running_score).toMatchObject({ points: 0, waiting: 4 });

  const later = playerAt(place, { runners: { background } });
  const travellers = await Promise.all(firsts.map((each) => scored(later, each)));
  expect(travellers.map(({ tables }) => tables[0].play)).toEqual(firsts.map(({ played }) => played));
  const total = travellers.reduce((sum, { standing }) => sum + standing.points, 0);
  expect(travellers.some(({ standing }) => standing.points !== 0)).toBe(true);
  expect(travellers[0].running_score).toMatchObject({ points: total, boards: 4, assisted: 0 });

  const elsewhere = await playerWith({ background: NEVER });
  await elsewhere.call('openGames', await later.call('saveGames', {}));
  expect(await scored(elsewhere, firsts[0])).toEqual(travellers[0]);
  expect((await elsewhere.move(await elsewhere.state(state))).phase).toBe('finished');
});

test("the auction is in the person's system, and a review blames them for none of it", async () => {
  const player = await playerWith({ review: coachBlaming([]), background: NEVER });
  const { system_id } = await player.call('saveSystem', { name: 'Weak', files: notrump('12-14') });
  let state = await player.start({ drill: 'declare', seed: 1, seat: 'N', systems: { NS: system_id } });
  const concede = () => player.act('claim', state, { tricks: 0 });
  while (state.auction.find((call) => call !== 'Pass') !== '1NT')
    state = await player.settle(await player.act('nextBoard', await concede()));
  const review = await player.call('review', { game_id: (await concede()).game_id });
  expect(review.alerts[0].text).toContain('12–14');
  expect(review.calls).toEqual([]);
  expect(review.robot_calls.map(({ call }) => call)).toEqual(state.auction);
});

test.each([{ mode: 'imps' }, { board_count: 3 }, { practise: { convention: 'stayman' } }])(
  'a drill does not go with %o',
  async (fields) => {
    await expect((await playerWith()).start({ drill: 'bid', ...fields })).rejects.toThrow(
      '"drill" deals its own boards',
    );
  },
);
