import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Icon } from './Icon.tsx';

/** The tilde leaves a nested route. */
export function HomeLink(): ReactNode {
  return (
    <Link href="~/" className="button button-plain">
      <Icon name="home" /> Home
    </Link>
  );
}
