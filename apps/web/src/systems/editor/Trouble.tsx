import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import { useEditing } from './editing.ts';

/** Why the last change was not saved. It stays in sight until it is closed. */
export function Trouble(): ReactNode {
  const { trouble, dismiss } = useEditing();
  return (
    trouble && (
      <div className="systems-row systems-trouble systems-fault">
        <p role="alert" className="systems-grow">
          Not saved. {trouble}
        </p>
        <Button onClick={dismiss}>Close</Button>
      </div>
    )
  );
}
