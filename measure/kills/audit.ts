import type { Store } from '@tenace/app/store';
import { isRobotTurn } from '@tenace/domain';
import { afterAction, boardsOf, newGame, tablesAwaited } from '@tenace/table';
import { type Attempt, NEXT_BOARD } from './player.ts';

export interface Audit {
  readonly acknowledged: number;
  /** Acknowledged, but not in the log at the version that the answer gave. */
  readonly lost: number;
  /** In the log as the person's, but not sent for that version. */
  readonly doubled: number;
  /** Results that the other tables still owe. */
  readonly tablesOwed: number;
}

/** Sets what a player sent against the game's stored log. */
export async function audit(
  { games, results }: Store,
  id: string,
  attempts: ReadonlyMap<number, Attempt>,
): Promise<Audit> {
  const header = await games.find(id);
  if (!header) throw new Error(`The game ${id} is lost.`);
  let game = {
    ...newGame({ ...header, settings: { ...header.settings, systems: undefined } }),
    robotScores: await results.robotScores(id),
  };
  const stored = new Map<number, string>();
  for (const action of await games.actionsSince(id, 0)) {
    if (!isRobotTurn(game.state)) stored.set(game.version + 1, action.kind === 'move' ? action.move : NEXT_BOARD);
    game = { ...afterAction(game, action), robotScores: game.robotScores };
  }
  const acknowledged = [...attempts].filter(([, attempt]) => attempt.acknowledged);
  return {
    acknowledged: acknowledged.length,
    lost: acknowledged.filter(([version, { move }]) => stored.get(version) !== move).length,
    doubled: [...stored].filter(([version, move]) => attempts.get(version)?.move !== move).length,
    tablesOwed: boardsOf(game).flatMap(({ board }) => tablesAwaited(game, board)).length,
  };
}
