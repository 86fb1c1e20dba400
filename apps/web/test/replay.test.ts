import {
  afterMove,
  createGameState,
  getUiDisplayInfo,
  getVisibleHands,
  legalCards,
  phaseOf,
  remainingCards,
} from '@tenace/domain';
import { describe, expect, test } from 'vitest';
import { openReplay, reconcile, showNextMove } from '../src/table/replay.ts';
import { sceneOf } from '../src/table/scene.ts';

const DEAL = 'N:K84.Q73.AJ62.Q95 T92.JT84.T95.K73 AQJ5.AK2.K83.JT4 763.965.Q74.A862';
const AUCTION = ['Pass', 'Pass', '1NT', 'Pass', '3NT', 'Pass', 'Pass', 'Pass'];

/** What the server sends after this many moves of one board. */
function stateAfter(moves, board = 1) {
  let game = createGameState({ board, deal: DEAL, dealer: 'N', auction: AUCTION.slice(0, moves) });
  while (game.auction.length + game.played.length < moves) game = afterMove(game, legalCards(game)[0]);
  const hands = Object.fromEntries([...getVisibleHands(game)].map((seat) => [seat, remainingCards(game, seat)]));
  return {
    ...game,
    ...getUiDisplayInfo(game),
    phase: phaseOf(game),
    hands,
    legal_calls: [],
    legal_cards: legalCards(game),
  };
}

describe('the replay', () => {
  test('shows the calls before the person’s first turn one by one, but resumes a board that they have begun', () => {
    expect(openReplay(stateAfter(2)).shown).toHaveLength(0);
    expect(openReplay(stateAfter(10)).shown).toHaveLength(10);
  });

  test('pauses after the auction and after each trick, and shows no hand early, however far ahead the state is', () => {
    const end = stateAfter(60);
    let replay = openReplay(stateAfter(0));
    for (let moves = 1; moves <= 60; moves++) {
      replay = showNextMove(replay, end);
      const scene = sceneOf(end, replay);
      expect(scene.pause).toBe(moves < 8 || moves % 4 !== 0 ? null : moves === 8 ? 'auction' : 'trick');
      expect(Object.keys(scene.hands)).toEqual(moves <= 8 ? ['S'] : ['N', 'S']);
      expect(scene.legalCards).toEqual([]);
      replay = { ...replay, pause: null };
    }
    expect(sceneOf(end, replay).phase).toBe('finished');
  });

  test('drops moves that were taken back, and their pause', () => {
    const paused = showNextMove(openReplay(stateAfter(11)), stateAfter(12));
    expect(paused.pause).toBe('trick');
    expect(reconcile(paused, stateAfter(9))).toMatchObject(openReplay(stateAfter(9)));
  });

  const at = (moves, pause = null) => ({ ...openReplay(stateAfter(moves)), pause });

  test('shows the person’s answer and the robots’ replies one by one', () => {
    // North plays second to the first trick, and South last.
    const waiting = at(9);
    expect(reconcile(waiting, stateAfter(11))).toBe(waiting);
  });

  test.each([
    ['eight tricks behind', at(8, 'auction'), stateAfter(41)],
    ['two of the person’s cards behind', at(9), stateAfter(12)],
    ['still showing a trick when the person claims', at(12, 'trick'), { ...stateAfter(12), ended_by_claim: true }],
    ['handed to the robots', at(9), { ...stateAfter(11), handed_over: true }],
  ])('jumps to the present when it is %s', (_, replay, state) => {
    const jumped = reconcile(replay, state);
    expect(jumped).toEqual(openReplay(state));
    expect(reconcile(jumped, state)).toBe(jumped);
  });

  test('starts again for the next board', () => {
    expect(reconcile(openReplay(stateAfter(60)), stateAfter(2, 2)).shown).toEqual([]);
  });
});
