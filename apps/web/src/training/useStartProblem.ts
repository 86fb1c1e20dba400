import { client } from '../api/client.ts';
import { type GameStarter, useStartGame } from '../home/useStartGame.ts';
import { useChosenSystems } from '../systems/choice/system-choice.ts';
import { today } from './today.ts';

interface ProblemStarter extends Pick<GameStarter, 'starting' | 'error'> {
  /** `among` is as `startProblem` takes it. */
  readonly start: (among: string) => Promise<void>;
}

export function useStartProblem(): ProblemStarter {
  const { startBy, starting, error } = useStartGame();
  const { ours: system } = useChosenSystems();
  const start = (among: string): Promise<void> =>
    startBy(() => client.call('startProblem', { day: today(), among, system }));
  return { start, starting, error };
}
