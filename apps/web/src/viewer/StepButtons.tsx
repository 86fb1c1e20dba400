import type { Board } from '@tenace/domain';
import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { useKeys } from '../ui/useKeys.ts';
import { lastStep, trickAfter, trickBefore } from './steps.ts';

interface StepButtonsProps {
  readonly board: Board;
  readonly step: number;
  readonly onStep: (step: number) => void;
}

export function StepButtons({ board, step, onStep }: StepButtonsProps): ReactNode {
  const targets = {
    Home: 0,
    ArrowUp: trickBefore(board, step),
    ArrowLeft: Math.max(0, step - 1),
    ArrowRight: Math.min(lastStep(board), step + 1),
    ArrowDown: trickAfter(board, step),
    End: lastStep(board),
  };
  useKeys((key) => {
    const target = new Map(Object.entries(targets)).get(key);
    if (target !== undefined) onStep(target);
    return target !== undefined;
  });
  const goes = (target: number): { disabled: boolean; onClick: () => void } => ({
    disabled: target === step,
    onClick: () => onStep(target),
  });
  return (
    <nav className="viewer-steps" aria-label="Step through the board">
      <Button {...goes(targets.Home)}>Start</Button>
      <Button {...goes(targets.ArrowLeft)}>Back</Button>
      <Button kind="primary" {...goes(targets.ArrowRight)}>
        Next <Icon name="next" />
      </Button>
      <Button {...goes(targets.ArrowDown)} aria-label="Next trick">
        Trick
      </Button>
      <Button {...goes(targets.End)}>End</Button>
    </nav>
  );
}
