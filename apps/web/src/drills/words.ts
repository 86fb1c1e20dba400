import type { Drill } from '@tenace/domain';

export const DRILL_NAMES: Readonly<Record<Drill, string>> = {
  declare: 'Declarer drill',
  defend: 'Defence drill',
  lead: 'Lead drill',
  bid: 'Bidding drill',
};

/** Its boards end before the play, and are scored double dummy. */
export const isShort = (drill: Drill | undefined): boolean => drill === 'lead' || drill === 'bid';
