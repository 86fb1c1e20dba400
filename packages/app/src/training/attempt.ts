import type { Game } from '@tenace/table';
import type { Attempt } from '../ports/store.ts';

/** The attempt, if the game's last action was the first answer to a problem. */
export function attemptJustMade({ id, version, settings, state, history }: Game, at: string): Attempt | undefined {
  const [problem, answer] = [settings.lesson?.problem, state.answers?.[0]];
  const isFirst = history.lastActed === version && history.decisions.length === 1 && history.takenBack.length === 0;
  if (!problem || !answer || !isFirst) return undefined;
  const { among: _among, ...terms } = problem;
  return { ...terms, is_right: answer.isRight, at, game_id: id };
}
