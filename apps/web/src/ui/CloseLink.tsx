import type { MouseEvent, ReactNode } from 'react';
import { Link } from 'wouter';
import { hasWayBack } from './way-back.ts';

function goBack(event: MouseEvent): void {
  if (!hasWayBack()) return;
  event.preventDefault();
  // A double click must not go back twice.
  if (event.detail < 2) history.back();
}

/** Returns to the screen that the player came from, or goes to `otherwise` if they came straight here. */
export function CloseLink({ otherwise }: { readonly otherwise: string }): ReactNode {
  return (
    <Link href={otherwise} className="button button-plain" onClick={goBack}>
      Close
    </Link>
  );
}
