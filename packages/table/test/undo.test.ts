import { legalCards, legalMovesIn, phaseOf, seatOnTurn } from '@tenace/domain';
import { expect, it, vi } from 'vitest';
import { actBetweenRobots, handOver, hurry, makeCall, playCard, replayBoard, undo } from '../src/index.ts';
import { firstLegal, setUp, strategyOf } from './helpers.ts';

async function seated(strategy, board) {
  const table = setUp(strategy);
  await table.start(board);
  const settle = () => table.robots.idle().then(() => table.tables.open('game'));
  const act = async (command) => {
    const game = await settle();
    return table.tables.act(game, game.version, command);
  };
  return {
    ...table,
    settle,
    act,
    play: () => act((game) => playCard(seatOnTurn(game.state), legalCards(game.state)[0])(game)),
    back: async (version) => {
      const game = await settle();
      return undo(table.tables, game, version ?? game.version);
    },
  };
}

it("returns to each of the person's decisions in turn, from the play into the auction, and no further", async () => {
  const { act, play, back, settle } = await seated(firstLegal, { auction: ['1C', 'Pass'] });
  const stages = [];
  for (const decide of [() => act(makeCall('3NT')), play, play, play]) {
    stages.push((await settle()).state);
    await decide();
  }
  for (const stage of stages.reverse()) expect((await back()).game.state).toEqual({ ...stage, assisted: true });
  expect((await back()).code).toBe('nothing-to-undo');
});

it("takes any version since the person's last action, but only once", async () => {
  const { act, back } = await seated(firstLegal, { auction: ['1C', 'Pass'] });
  await act(makeCall('3NT'));
  expect((await back(0)).code).toBe('stale-version');
  expect((await back(99)).code).toBe('stale-version');
  expect((await back(1)).game.state.auction).toEqual(['1C', 'Pass']);
  expect((await back(1)).code).toBe('stale-version');
});

it('stops a robot that is thinking', async () => {
  const think = vi.fn(() => new Promise(() => {}));
  const { act, tables, settle } = await seated(strategyOf(think), { dealer: 'S' });
  const { game } = await act(makeCall('1S'));
  await vi.waitFor(() => expect(think).toHaveBeenCalled());
  await undo(tables, game, game.version);
  expect([(await settle()).state.auction, think.mock.calls[0][0].signal.aborted]).toEqual([[], true]);
});

it('makes robots repeat their choices, after an undo and in a replay', async () => {
  let turns = 0;
  const fickle = strategyOf((context) => legalMovesIn(context)[2 + (turns++ % 2)]);
  const { act, back, settle } = await seated(fickle, { dealer: 'S' });
  const auctionAfter = (call) => act(makeCall(call)).then(async () => (await settle()).state.auction);
  const first = await auctionAfter('1C');
  await back();
  await auctionAfter('1S');
  turns = 1;
  expect((await act(replayBoard)).game.state).toMatchObject({ auction: [], assisted: true });
  expect(await auctionAfter('1C')).toEqual(first);
});

it.each([{ kind: 'claim', tricks: 9 }, { kind: 'hand-over' }])('takes back a $kind', async (action) => {
  const { act, back, settle } = await seated(firstLegal, { auction: ['3NT', 'Pass', 'Pass', 'Pass'] });
  const { state } = await settle();
  await act(() => action);
  expect(phaseOf((await settle()).state)).toBe('finished');
  expect((await back()).game.state).toEqual({ ...state, assisted: true });
});

it('hurries robots that are finishing the board, from any version since, and one undo takes both back', async () => {
  const thought = [];
  const slowAtFirst = strategyOf((context) => {
    thought.push(context.samples);
    // The first card after the lead takes until the game changes.
    return thought.length === 2 ? new Promise(() => {}) : legalMovesIn(context)[0];
  });
  const { act, back, settle, tables } = await seated(slowAtFirst, {
    dealer: 'S',
    auction: ['3NT', 'Pass', 'Pass', 'Pass'],
  });
  const { state } = await settle();
  expect((await act(hurry)).code).toBe('not-a-robot');
  const { game } = await act(handOver);
  await vi.waitFor(() => expect(thought).toHaveLength(2));
  expect((await actBetweenRobots(tables, game, game.version, hurry)).valid).toBe(true);
  expect((await settle()).state.played).toHaveLength(52);
  expect(thought).toEqual([undefined, undefined, ...Array(51).fill(4)]);
  expect((await act(hurry)).code).toBe('board-over');
  expect((await back(game.version)).game.state).toEqual({ ...state, assisted: true });
});
