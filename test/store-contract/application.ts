import { Application, localClient } from '@tenace/app';
import { STRATEGY_NAMES } from '@tenace/domain';
import { outputOf } from '@tenace/tasks';
import { performTask } from '@tenace/tasks/perform';
import { onTestFinished } from 'vitest';
import { firstLegal, recordingLog } from '../../packages/table/test/helpers.ts';

export const onThisThread = { run: async (task, input) => outputOf(await performTask(task, structuredClone(input))) };

export const NEVER = { run: () => new Promise(() => {}) };

export const OTHER_TABLE = { names: {}, auction: [], play: [], contract: '1C', declarer: 'N', tricks: 7, score_ns: 70 };

const quickBackground = { run: async (task) => (task === 'parScore' ? 140 : OTHER_TABLE) };

/** An application on a place's store, as one tab or one server has, with a client that can play. */
export function playerAt(place, { strategy = firstLegal, runners = {}, store = place.connect(), ...options } = {}) {
  const log = recordingLog();
  const app = new Application({
    store,
    runners: { table: onThisThread, review: onThisThread, background: quickBackground, ...runners },
    robots: {
      strategies: Object.fromEntries(STRATEGY_NAMES.map((name) => [name, strategy])),
      fallback: null,
      timeoutMs: 600_000,
      retryMs: 20,
    },
    log,
  });
  onTestFinished(() => app.stop());
  const { call, watch } = localClient(app, { player: place.player, lookAgainMs: 50, ...options });
  const player = {
    app,
    store,
    log,
    call,
    act: (name, { game_id, version }, rest = {}) => call(name, { game_id, version, ...rest }),
    state: ({ game_id }) => call('getState', { game_id }),

    /** The state once the robots have moved. */
    async settle(state) {
      await app.robots.idle();
      return player.state(state);
    },

    start: async (input = {}) => player.settle(await call('startGame', input)),

    /** Opens 1NT, passes, or plays the first legal card. */
    move: (state) =>
      state.phase === 'bidding'
        ? player.act('makeCall', state, { call: state.legal_calls.includes('1NT') ? '1NT' : 'Pass' })
        : player.act('playCard', state, { position: state.next_to_play, card: state.legal_cards[0] }),

    async playOut(start) {
      let state = await player.settle(start);
      while (state.phase !== 'finished') state = await player.settle(await player.move(state));
      return state;
    },

    listen({ game_id }) {
      const heard = { states: [], troubles: [] };
      onTestFinished(
        watch(game_id, {
          onState: (state) => heard.states.push(state),
          onTrouble: (each) => heard.troubles.push(each),
        }),
      );
      return heard;
    },
  };
  return player;
}

export const notrump = (range) => ({
  'mine.yaml': `format: 1\nextends: sayc\nrules:\n  - id: open-1nt\n    when: hcp ${range}, balanced\n`,
});

/** A coach that calls each of `errors` an error, and every other card fine. */
export const coachBlaming = (errors, reason = 'Not that one.') => ({
  async run(task, input) {
    if (task === 'valuePlay') return [];
    if (task !== 'reviewCard') return onThisThread.run(task, input);
    const { card, board } = input;
    const verdict = errors.includes(card) ? 'error' : 'fine';
    const step = board.auction.length + board.played.length;
    return {
      step,
      seat: 'S',
      card,
      verdict,
      reason,
      better: null,
      cost: 0,
      layouts: 1,
      expected_tricks: 7,
      options: [],
    };
  },
});

/** South, defending, has played ♠7 and ♠6, and the play has ended in a claim. */
export const TWO_TRICKS = {
  deal: 'N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765',
  dealer: 'E',
  auction: ['1NT', 'Pass', 'Pass', 'Pass'],
  play: ['S7', 'S2', 'SJ', 'S8', 'SA', 'S9', 'S6', 'S3'],
  tricks: 7,
};
