import type { NewGameBody } from '@tenace/api';
import { DEFAULT_BOARD_COUNT, GAME_MODES, type GameMode, isDuplicateMode } from '@tenace/domain';
import { type ReactNode, useState } from 'react';
import { MODE_NAMES } from '../scores/words.ts';
import { Choice, type Option } from '../ui/Choice.tsx';

const MODE_OPTIONS: readonly Option<GameMode>[] = GAME_MODES.map((mode) => ({ value: mode, label: MODE_NAMES[mode] }));
const COUNT_OPTIONS: readonly Option<number>[] = [2, 4, 8, 12, 16, 24].map((value) => ({ value, label: `${value}` }));

const DESCRIPTIONS: Readonly<Record<GameMode, string>> = {
  practice: 'Fresh deals, one board after another, for as long as you like.',
  rubber: 'The best of three games, with part-scores and honours.',
  chicago: 'Four deals, with part-scores and honours.',
  imps: 'A team match: another table plays the same boards.',
  matchpoints: 'A pairs session: seven other tables play the same boards.',
};

/** The fields that choose a kind of game, and what they ask of the server. */
export function useModeChoice(): { readonly fields: ReactNode; readonly body: NewGameBody; readonly name: string } {
  const [mode, setMode] = useState<GameMode>('practice');
  const [count, setCount] = useState(DEFAULT_BOARD_COUNT);
  const duplicate = isDuplicateMode(mode);
  return {
    name: mode === 'practice' ? '' : MODE_NAMES[mode],
    body: { mode, board_count: duplicate ? count : null },
    fields: (
      <>
        <Choice legend="Kind of game" options={MODE_OPTIONS} value={mode} onChange={setMode} />
        <p className="quiet">{DESCRIPTIONS[mode]}</p>
        {duplicate && <Choice legend="Boards" options={COUNT_OPTIONS} value={count} onChange={setCount} />}
      </>
    ),
  };
}
