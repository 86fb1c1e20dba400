import type { FactDeclaration, FactValue } from '@tenace/rules';
import type { Player, Standpoint } from '../auction/standpoint.ts';

export interface AuctionFact extends FactDeclaration {
  of(at: Standpoint): FactValue;
}

export const flag = (name: string, label: string, of: (at: Standpoint) => boolean): AuctionFact => ({
  name,
  label,
  type: 'boolean',
  of,
});
export const count = (name: string, label: string, of: (at: Standpoint) => number): AuctionFact => ({
  name,
  label,
  type: 'number',
  of,
});

export const WHO: Readonly<Record<Player, string>> = {
  me: 'this player',
  partner: 'partner',
  lho: 'the left-hand opponent',
  rho: 'the right-hand opponent',
};
