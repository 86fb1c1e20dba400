import { isCall } from '@tenace/domain';
import { loadProblem } from '@tenace/problems';

export const [MONDAY, TUESDAY, WEDNESDAY] = ['2027-01-04', '2027-01-05', '2027-01-06'];

/** A player who can answer problems, and can look behind the table to see which one it is. */
export function solver(player) {
  const termsOf = async ({ game_id }) => (await player.store.games.find(game_id)).settings.lesson.problem;
  const problemAt = async (state) => loadProblem((await termsOf(state)).item);
  const choose = (state, move) =>
    isCall(move)
      ? player.act('makeCall', state, { call: move })
      : player.act('playCard', state, { position: state.next_to_play, card: move });
  const open = (input = {}) => player.call('startProblem', { day: MONDAY, ...input });

  async function answer(isRight, input = {}) {
    const state = await open(input);
    const problem = await problemAt(state);
    return { problem, state: await choose(state, isRight ? problem.acceptable[0] : problem.natural) };
  }

  const training = (day = MONDAY) => player.call('training', { day });
  return { ...player, termsOf, problemAt, choose, open, answer, training };
}

export const attemptAt = (item, fields = {}) => ({
  item,
  skill: 'lead',
  theme: null,
  rating: 1500,
  day: '2027-01-01',
  place: null,
  is_right: true,
  at: '2026-01-01T10:00:00.000Z',
  game_id: '00000000-0000-4000-8000-000000000000',
  ...fields,
});
