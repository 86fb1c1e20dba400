import { expect, test } from 'vitest';
import { coachBlaming, playerAt, TWO_TRICKS } from './application.ts';
import { onEachStore } from './stores.ts';

/** South, to call, holds every spade. The robots only pass. */
const SPADES = { deal: 'S:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432', dealer: 'S' };

const makes = async (player, state, call) => {
  const playing = await player.settle(await player.act('makeCall', state, { call }));
  return playing.phase === 'finished' ? playing : player.act('claim', playing, { tricks: 13 });
};

const historyOf = async (player) => (await player.call('history', {})).games;

onEachStore((newPlace) => {
  test("a record that was only reviewed is not among the player's games or boards", async () => {
    const player = playerAt(await newPlace());
    const record = await player.start({ board: TWO_TRICKS });
    expect([await historyOf(player), await player.call('listGames', {})]).toEqual([[], { games: [] }]);
    await player.playOut(await player.act('nextBoard', record));
    expect(await historyOf(player)).toMatchObject([{ boards: [{ board: 2 }] }]);
  });

  test.each(['replayBoard', 'undo'])(
    "a board's first result stands through %s, with the later one beside it",
    async (back) => {
      const place = await newPlace();
      const player = playerAt(place, { runners: { review: coachBlaming([]) } });
      const boards = [{ ...SPADES, score_ns: 510 }];
      let state = await makes(player, await player.start({ mode: 'imps', boards }), '4S');
      const first = { contract: '4S', score_ns: 510, assisted: false, standing: { points: 0 } };
      do {
        state = await player.act(back, state);
        expect(await historyOf(player)).toMatchObject([
          { game_over: true, replaying: true, first: null, boards: [{ ...first, first: null }] },
        ]);
      } while (state.can_undo);

      const { game_id } = await makes(player, state, '7S');
      expect(await historyOf(playerAt(place))).toMatchObject([
        {
          replaying: false,
          first: { running_score: { points: 0 } },
          running_score: { points: 14 },
          boards: [{ score_ns: 1510, assisted: true, first }],
        },
      ]);
      const opening = async (attempt) => (await player.call('review', { game_id, attempt })).auction[0];
      expect([await opening('first'), await opening(undefined)]).toEqual(['4S', '7S']);
    },
  );

  test('a finished rubber keeps its result when its last board is played again, and play goes on', async () => {
    const player = playerAt(await newPlace());
    const one = await makes(player, await player.start({ mode: 'rubber', board: SPADES }), '4S');
    // The deal is given, so that the second game is as sure as the first.
    const game = await player.app.tables.open(one.game_id);
    const board = { ...game.settings.firstBoard, board: 2, vul: 'NS' };
    await player.app.tables.act(game, game.version, () => ({ kind: 'deal', board }));
    const end = await makes(player, await player.state(one), '4S');
    const result = { game_over: true, total: { NS: 1420, EW: 0 } };

    const again = await player.act('replayBoard', end);
    expect(await historyOf(player)).toMatchObject([result]);
    await player.act('nextBoard', await makes(player, again, 'Pass'));
    expect(await historyOf(player)).toMatchObject([{ first: result, game_over: false, total: { NS: 660, EW: 0 } }]);
  });
});
