import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { NameButton } from '../NameButton.tsx';
import { BUILT_IN_NAMES, copyPack } from './system-library.ts';

interface CopyButtonProps {
  readonly id: string;
  readonly name: string;
  readonly kind?: 'primary' | 'plain';
  /** The screen at which the copy opens. */
  readonly place?: string;
}

export function CopyButton({ id, name, kind, place = '' }: CopyButtonProps): ReactNode {
  const [, navigate] = useLocation();
  const isBuiltIn = BUILT_IN_NAMES.has(id);
  return (
    <NameButton
      label={isBuiltIn ? 'Make my own copy' : 'Copy'}
      kind={kind}
      name={isBuiltIn ? `My ${name}` : `Copy of ${name}`}
      confirm="Make the copy"
      onName={async (chosen) => navigate(`~/systems/${(await copyPack(id, chosen)).system_id}${place}`)}
    />
  );
}
