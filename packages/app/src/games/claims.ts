import { Refused } from '@tenace/api';
import type { Ruling } from '@tenace/coach';
import { actBetweenRobots, claimTricks, handOver, hurry } from '@tenace/table';
import type { Handler } from '../services.ts';
import { act, stateAfter } from './act.ts';
import { ownGame } from './own-game.ts';

/** By the number of layouts shown. */
const REASONS: readonly string[] = [
  'No one way of playing takes that many tricks however the unseen cards lie.',
  'The cards could lie like this, and then you could not be sure of that many tricks.',
  'The cards could lie in either of these ways, and no one line of play takes that many tricks in both.',
];

const DOUBTFUL = 'The claim could not be shown to be safe in the time allowed. Please play on, and claim again later.';

const refusalOf = ({ verdict, layouts }: Extract<Ruling, { layouts: unknown }>): Refused =>
  verdict === 'unsafe'
    ? new Refused('claim-refused', `${REASONS[layouts.length]} Please play on.`, { details: { layouts } })
    : new Refused('claim-doubtful', DOUBTFUL, { details: { layouts } });

export const claim: Handler<'claim'> = async (context, { game_id, version, tricks }) => {
  const game = await ownGame(context, game_id);
  const { state } = game;
  let unlosable = 0;
  // The table refuses a stale or impossible claim without troubling the judge.
  if (version === game.version && !('valid' in claimTricks(tricks)(game))) {
    const ruling = tricks > 0 ? await context.threads.run('judgeClaim', { state, tricks }) : null;
    if (ruling && 'layouts' in ruling) throw refusalOf(ruling);
    if (tricks < 13 - Math.floor(state.played.length / 4))
      unlosable = await context.threads.run('unlosableTricks', state);
  }
  return stateAfter(await context.tables.act(game, version, claimTricks(tricks, unlosable)));
};

export const finishBoard: Handler<'finishBoard'> = (context, input) => act(context, input, handOver);

export const hurryBoard: Handler<'hurryBoard'> = async (context, { game_id, version }) =>
  stateAfter(await actBetweenRobots(context.tables, await ownGame(context, game_id), version, hurry));
