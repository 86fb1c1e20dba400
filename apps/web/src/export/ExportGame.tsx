import type { InputOf } from '@tenace/api/client';
import type { ReactNode } from 'react';
import { client } from '../api/client.ts';
import { useTable } from '../table/context.ts';
import { ExportButton, ExportChoices } from './ExportChoices.tsx';

async function exported(query: InputOf<'exportBoards'>): Promise<Blob> {
  const { bytes, type } = await client.call('exportBoards', query);
  return new Blob([bytes], { type });
}

export function ExportGame(): ReactNode {
  const { game_id, board, phase } = useTable().state;
  return (
    <ExportButton label="Export">
      {phase === 'finished' && (
        <>
          <h3>This board</h3>
          <ExportChoices name={`tenace-board-${board}`} write={(format) => exported({ game_id, board, format })} />
        </>
      )}
      <h3>Every finished board of the game</h3>
      <ExportChoices name="tenace-game" write={(format) => exported({ game_id, format })} />
    </ExportButton>
  );
}
