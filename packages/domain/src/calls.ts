import type { Suit } from './cards.ts';
import type { Seat } from './seats.ts';

/** Lowest first (Law 18E). */
export const STRAINS = ['C', 'D', 'H', 'S', 'NT'] as const;
export type Strain = (typeof STRAINS)[number];

export const LEVELS = [1, 2, 3, 4, 5, 6, 7] as const;
export type Level = (typeof LEVELS)[number];

export type Bid = `${Level}${Strain}`;
export type Call = Bid | 'Pass' | 'X' | 'XX';
export type Auction = readonly Call[];

/** Undoubled, doubled or redoubled. */
export type Risk = '' | 'X' | 'XX';

export interface Contract {
  readonly level: Level;
  readonly strain: Strain;
  readonly risk: Risk;
  readonly declarer: Seat;
}

/** Lowest first. */
export const BIDS: readonly Bid[] = LEVELS.flatMap((level) => STRAINS.map((strain): Bid => `${level}${strain}`));
export const CALLS: readonly Call[] = ['Pass', 'X', 'XX', ...BIDS];

const BID_INDEX: ReadonlyMap<string, number> = new Map(BIDS.map((bid, index) => [bid, index]));

export const isBid = (text: string): text is Bid => BID_INDEX.has(text);

export const isCall = (text: string): text is Call => isBid(text) || text === 'Pass' || text === 'X' || text === 'XX';

/** The bid's place in `BIDS`. */
export const bidIndex = (bid: Bid): number => BID_INDEX.get(bid) as number;

export const levelOf = (bid: Bid): Level => Number(bid[0]) as Level;

export const strainOf = (bid: Bid): Strain => bid.slice(1) as Strain;

export const trumpsOf = (strain: Strain): Suit | null => (strain === 'NT' ? null : strain);

export const tricksNeeded = (contract: Pick<Contract, 'level'>): number => contract.level + 6;

export const byStrain = <T>(valueFor: (strain: Strain) => T): Record<Strain, T> => ({
  C: valueFor('C'),
  D: valueFor('D'),
  H: valueFor('H'),
  S: valueFor('S'),
  NT: valueFor('NT'),
});
