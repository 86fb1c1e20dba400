import { expect, test } from 'vitest';
import { eventually } from '../../apps/server/test/databases.ts';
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
  test('a game has its name, and its own player can delete it with all that belongs to it', async () => {
    const place = await newPlace();
    const player = playerAt(place, { runners: { review: coachBlaming(['S7']) } });
    const kept = await player.start({ name: 'Zoë’s class.pbn' });
    const end = await player.playOut(
      await player.start({ mode: 'imps', board: { ...TWO_TRICKS, tricks: null, event: 'Final' } }),
    );
    const { game_id } = end;
    await player.call('review', { game_id });
    await eventually(async () => expect((await player.call('history', {})).waiting).toBe(false));
    expect((await player.call('history', { game_id })).games).toMatchObject([{ name: 'Final' }]);
    expect((await player.call('listMistakes', {})).total).toBe(1);

    const gone = { code: 'no-such-game' };
    await expect(playerAt(place, { player: place.other }).call('deleteGame', { game_id })).rejects.toMatchObject(gone);
    expect((await player.call('deleteGame', { game_id })).games).toMatchObject([{ game_id: kept.game_id }]);
    await expect(player.state(end)).rejects.toMatchObject(gone);
    expect(await historyOf(player)).toMatchObject([{ name: 'Zoë’s class.pbn' }]);
    const { games, transfers } = player.store;
    expect(await transfers.extrasOf(game_id)).toEqual({ tables: [], pars: [], mistakes: [] });
    expect([await games.actionsSince(game_id, 0), await transfers.reviewsOf(game_id)]).toEqual([[], []]);
  });

  test('a card that was taken off the practice list stays off when a game that was played on is reviewed', async () => {
    const player = playerAt(await newPlace(), { runners: { review: coachBlaming(['S7']) } });
    const reviewed = async (input) => {
      const { game_id } = await player.playOut(await player.start(input));
      await player.call('review', { game_id });
      return { game_id, ...(await player.call('listMistakes', {})) };
    };
    const board = { ...TWO_TRICKS, tricks: null };
    const { game_id, mistakes } = await reviewed({ board });
    await player.call('deleteMistake', { mistake_id: mistakes[0].mistake_id });
    expect((await reviewed({ board, from_game: game_id })).total).toBe(0);
    expect((await reviewed({ board: { ...board, auction: ['2NT', 'Pass', 'Pass', 'Pass'] } })).total).toBe(1);
  });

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
    // Each has 150 for honours, and the second has 700 for the rubber.
    const boards = [
      { score_ns: 510, sheet_ns: 360 },
      { score_ns: 710, sheet_ns: 1060 },
    ];
    expect(await historyOf(player)).toMatchObject([{ ...result, boards }]);
    await player.act('nextBoard', await makes(player, again, 'Pass'));
    expect(await historyOf(player)).toMatchObject([{ first: result, game_over: false, total: { NS: 660, EW: 0 } }]);
  });
});
