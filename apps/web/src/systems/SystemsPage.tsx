import type { ReactNode } from 'react';

export default function SystemsPage(): ReactNode {
  return null;
}
