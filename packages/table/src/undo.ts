import { refuse } from '@tenace/domain';
import { type Command, staleVersion } from './commands.ts';
import type { Game } from './game.ts';
import type { Outcome, Tables } from './tables.ts';

const takeBack: Command = ({ history }) =>
  history.decisions.length > 0
    ? { kind: 'undo' }
    : refuse('nothing-to-undo', 'You have no move to take back on this board.');

/** Robots move unasked, so any version since the person's last action will do, and a race with a robot is run again. */
export async function undo(tables: Tables, game: Game, version: number): Promise<Outcome> {
  if (version < game.history.lastActed || version > game.version) return staleVersion(version);
  const outcome = await tables.act(game, game.version, takeBack);
  if (outcome.valid || outcome.code !== 'stale-version') return outcome;
  const now = await tables.open(game.id);
  return now ? undo(tables, now, version) : outcome;
}
