import { type ReactNode, useEffect, useState } from 'react';
import './LateTapGuard.css';

/** Longer than a slow double tap. */
const GUARDED_MS = 700;

interface LateTapGuardProps {
  readonly className?: string;
  readonly children: ReactNode;
}

/** For what may appear under a finger: its buttons and links take no tap until it has been in sight for a moment. */
export function LateTapGuard({ className, children }: LateTapGuardProps): ReactNode {
  const [guarded, setGuarded] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setGuarded(false), GUARDED_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div className={className} data-guarded={guarded}>
      {children}
    </div>
  );
}
