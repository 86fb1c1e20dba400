import type { ReactNode } from 'react';

export default function MistakesPage(): ReactNode {
  return null;
}
