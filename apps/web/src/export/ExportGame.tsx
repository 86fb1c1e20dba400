import type { ReactNode } from 'react';
import { apiUrl, getFile } from '../api/client.ts';
import { useTable } from '../table/context.ts';
import { ExportButton, ExportChoices } from './ExportChoices.tsx';

export function ExportGame(): ReactNode {
  const { game_id, board, phase } = useTable().state;
  return (
    <ExportButton label="Export">
      {phase === 'finished' && (
        <>
          <h3>This board</h3>
          <ExportChoices
            name={`tenace-board-${board}`}
            write={(format) => getFile(apiUrl('export', { game_id, board, format }))}
          />
        </>
      )}
      <h3>Every finished board of the game</h3>
      <ExportChoices name="tenace-game" write={(format) => getFile(apiUrl('export', { game_id, format }))} />
    </ExportButton>
  );
}
