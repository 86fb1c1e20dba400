import { type PlayState, Refused } from '@tenace/api';
import type { Command, Outcome, TableRefusal } from '@tenace/table';
import type { Context } from '../services.ts';
import { ownGame } from './own-game.ts';
import { playStateOf } from './play-state.ts';

export const refused = ({ code, error }: TableRefusal): Refused => new Refused(code, error);

/** The state that a command has led to. Its refusal is thrown. */
export function stateAfter(outcome: Outcome): PlayState {
  if (!outcome.valid) throw refused(outcome);
  return playStateOf(outcome.game);
}

/** Carries out a command on the caller's game, if it is still at the version that they saw. */
export async function act(
  context: Context,
  { game_id, version }: Pick<PlayState, 'game_id' | 'version'>,
  command: Command,
): Promise<PlayState> {
  return stateAfter(await context.tables.act(await ownGame(context, game_id), version, command));
}
