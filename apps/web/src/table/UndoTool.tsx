import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useKeys } from '../ui/useKeys.ts';
import { useTable } from './context.ts';
import { Tool } from './Tool.tsx';

export function UndoTool(): ReactNode {
  const { state, send } = useTable();
  useKeys((key) => {
    if (key === 'U' && state.can_undo) send('undo', {});
    return key === 'U';
  });
  return <Tool icon="undo" label="Undo" disabled={!state.can_undo} onClick={() => send('undo', {})} />;
}

export function ReplayButton(): ReactNode {
  const { state, send } = useTable();
  return (
    state.can_undo && (
      <Button onClick={() => send('replayBoard', {})}>
        <Icon name="undo" /> Replay
      </Button>
    )
  );
}
