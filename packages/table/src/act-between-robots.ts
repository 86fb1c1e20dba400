import { type Command, staleVersion } from './commands.ts';
import type { Game } from './game.ts';
import type { Outcome, Tables } from './tables.ts';

/** Robots move unasked, so any version since the person's last action will do, and a race with a robot is run again. */
export async function actBetweenRobots(
  tables: Tables,
  game: Game,
  version: number,
  command: Command,
): Promise<Outcome> {
  if (version < game.history.lastActed || version > game.version) return staleVersion(version);
  const outcome = await tables.act(game, game.version, command);
  if (outcome.valid || outcome.code !== 'stale-version') return outcome;
  const now = await tables.open(game.id);
  return now ? actBetweenRobots(tables, now, version, command) : outcome;
}
