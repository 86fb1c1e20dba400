import type { ReactNode } from 'react';
import { Button } from '../ui/Button.tsx';
import './JobProgress.css';

interface JobProgressProps {
  /** Such as "Dealt". */
  readonly verb: string;
  readonly share: number;
  readonly boards: number;
  readonly onStop: () => void;
}

/** Stop is at the far end, so that a double tap on the button that began the work misses it. */
export function JobProgress({ verb, share, boards, onStop }: JobProgressProps): ReactNode {
  return (
    <div className="job-progress">
      <label>
        {verb} {Math.round(share * boards)} of {boards}
        <progress value={share || undefined} />
      </label>
      <Button onClick={onStop}>Stop</Button>
    </div>
  );
}
