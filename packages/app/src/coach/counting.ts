import { Refused } from '@tenace/api';
import { phaseOf, tableView } from '@tenace/domain';
import { stakesOf, staleVersion, takeHint } from '@tenace/table';
import { refused, stateAfter } from '../games/act.ts';
import { ownGame } from '../games/own-game.ts';
import { playStateOf } from '../games/play-state.ts';
import type { Handler } from '../services.ts';
import { runWithin, SYSTEM_ANSWER } from '../shared/time-limits.ts';

export const countHands: Handler<'countHands'> = async (context, { game_id, version }) => {
  const game = await ownGame(context, game_id);
  const { state } = game;
  const verdict = version === game.version ? takeHint(game) : staleVersion(version);
  if ('valid' in verdict) throw refused(verdict);
  if (phaseOf(state) === 'bidding') throw new Refused('auction-not-over', 'The count begins with the play.');
  const question = { ...tableView(state), vul: state.vul, ...stakesOf(game) };
  const count = await runWithin(context.threads, 'countHands', question, SYSTEM_ANSWER);
  // The page asks at every turn, and a new version would make a card that is on its way stale.
  if (state.assisted) return { ...playStateOf(game), count };
  return { ...stateAfter(await context.tables.act(game, version, takeHint)), count };
};
