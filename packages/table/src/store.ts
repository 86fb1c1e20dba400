import type { Action, Game, GameHeader, RobotScore } from './game.ts';

/** Where games are kept. A promise resolves only once its write would survive a crash. */
export interface GameStore {
  create(game: Game): Promise<void>;
  header(id: string): Promise<GameHeader | null>;
  /** The log after its first `version` actions, or the first `most` of that. */
  actionsSince(id: string, version: number, most?: number): Promise<Action[]>;
  /** Saves the action that produced `game`. False, with nothing written, when another got to that version first. */
  append(game: Game, action: Action): Promise<boolean>;
  robotScores(game: GameHeader): Promise<readonly RobotScore[]>;
  versionsOf(ids: readonly string[]): Promise<Map<string, number>>;
}
