import type { Meanings, PlayState } from '@tenace/api';
import { createContext, use } from 'react';
import type { Game } from '../api/useGame.ts';
import type { Scene } from './scene.ts';
import type { Choosing } from './useChoosing.ts';

/** All that a panel or a tool at the table may need. */
export interface TableContext extends Pick<Game, 'send' | 'trouble' | 'refusal'> {
  readonly state: PlayState;
  readonly scene: Scene;
  readonly meanings: Meanings | undefined;
  readonly choosing: Choosing;
  /** Ends the scene's pause. */
  readonly goOn: () => void;
}

export const Table = createContext<TableContext | null>(null);

export function useTable(): TableContext {
  const table = use(Table);
  if (!table) throw new Error('useTable is for components inside TablePage.');
  return table;
}
