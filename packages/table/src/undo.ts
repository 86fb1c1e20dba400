import { refuse } from '@tenace/domain';
import { actBetweenRobots } from './act-between-robots.ts';
import { type Command, refusalToTakeBack } from './commands.ts';
import type { Game } from './game.ts';
import type { Outcome, Tables } from './tables.ts';

const takeBack: Command = (game) =>
  refusalToTakeBack(game) ??
  (game.history.decisions.length > 0
    ? { kind: 'undo' }
    : refuse('nothing-to-undo', 'You have no move to take back on this board.'));

export const undo = (tables: Tables, game: Game, version: number): Promise<Outcome> =>
  actBetweenRobots(tables, game, version, takeBack);
