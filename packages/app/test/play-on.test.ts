import { expect, test } from 'vitest';
import { coachBlaming, notrump, playerAt } from '../../../test/store-contract/application.ts';
import { browserPlace } from '../../../test/store-contract/stores.ts';

/** South has a balanced 12. */
const BOARD = { deal: 'N:K84.Q73.AJ62.985 QT2.AJT4.T95.K73 AJ95.K82.K83.JT4 763.965.Q74.AQ62', dealer: 'S' };

test('playing on from a game keeps its level and its systems, even one that has since been deleted', async () => {
  const place = await browserPlace();
  const player = playerAt(place, { runners: { review: coachBlaming([]) } });
  const { system_id } = await player.call('saveSystem', { name: 'Weak', files: notrump('12-14') });
  const first = await player.playOut(
    await player.start({ board: BOARD, strategy: 'baseline', systems: { NS: system_id } }),
  );
  await player.call('deleteSystem', { system_id });

  const body = {
    from_game: first.game_id,
    board: { ...BOARD, auction: first.auction, play: first.played.slice(0, 44) },
  };
  const again = await player.playOut(await player.start(body));
  expect(again).toMatchObject({ strategy: 'baseline', systems: { NS: 'Weak' } });
  const reviewOf = ({ game_id }) => player.call('review', { game_id });
  const [before, after] = [await reviewOf(first), await reviewOf(again)];
  expect(after.alerts[0].text).toContain('12–14');
  expect(after.calls).toEqual(before.calls);
  await expect(playerAt(place, { player: place.other }).start(body)).rejects.toMatchObject({ code: 'no-such-game' });
});
