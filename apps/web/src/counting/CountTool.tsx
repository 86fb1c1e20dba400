import type { ReactNode } from 'react';
import { useTable } from '../table/context.ts';
import { Tool } from '../table/Tool.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useKeys } from '../ui/useKeys.ts';
import { useCounting } from './useCounting.ts';

interface Switch {
  readonly isOpen: boolean;
  readonly isUsable: boolean;
  readonly toggle: () => Promise<void>;
}

function useSwitch(): Switch {
  const { state, scene, send } = useTable();
  const [isOpen, setOpen] = useCounting(state);
  const mayAsk = scene.deciding && !state.script?.is_question_open;
  return {
    isOpen,
    isUsable: scene.phase === 'play' && (isOpen || mayAsk),
    toggle: async () => setOpen(!isOpen && (state.assisted || (await send('countHands', {})) !== null)),
  };
}

/** Where the toolbar has no room for it, there is only its key, and the menu has the button. */
export function CountTool({ hasRoom }: { readonly hasRoom: boolean }): ReactNode {
  const { isOpen, isUsable, toggle } = useSwitch();
  useKeys((key) => {
    if (key === '#' && isUsable) toggle();
    return key === '#';
  });
  return (
    hasRoom && (
      <Tool
        icon="count"
        label="Count"
        aria-expanded={isOpen && isUsable}
        disabled={!isUsable}
        onClick={(event) => event.detail < 2 && toggle()}
      />
    )
  );
}

export function CountMenuButton(): ReactNode {
  const { isOpen, isUsable, toggle } = useSwitch();
  return (
    isUsable &&
    !isOpen && (
      <Button
        onClick={({ currentTarget }) => {
          currentTarget.closest('dialog')?.close();
          toggle();
        }}
      >
        <Icon name="count" /> Count
      </Button>
    )
  );
}
