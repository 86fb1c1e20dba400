import type { ReactNode } from 'react';

export default function PlayerPage(): ReactNode {
  return null;
}
