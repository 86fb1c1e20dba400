import {
  bySeat,
  byStrain,
  checkDeal,
  type Deal,
  getOpeningLeader,
  highCardPoints,
  masksOf,
  type Seat,
  type Strain,
  seatIndex,
  suitOf,
} from '@tenace/domain';
import { trumpsIndex } from './layout.ts';
import type { Limit } from './limit.ts';
import { sharedSolver } from './solver.ts';

/** The tricks that each seat takes as declarer in each strain. */
export type TrickTable = Readonly<Record<Seat, Readonly<Record<Strain, number>>>>;

/** North-South's likely tricks, from their points and their trumps. */
export function likelyTricks(deal: Deal, strain: Strain): number {
  const cards = [...deal.N, ...deal.S];
  const points = highCardPoints(cards) - 20;
  if (strain === 'NT') return 6.5 + 0.48 * points;
  return 6.5 + 0.36 * points + 0.85 * (cards.filter((card) => suitOf(card) === strain).length - 6.5);
}

function solveStrain(deal: Deal, strain: Strain, limit?: Limit): Record<Seat, number> {
  const layout = { holdings: masksOf(deal), trumps: trumpsIndex(strain), trick: [] };
  const declare = (declarer: Seat, guess: number): number =>
    13 -
    sharedSolver()
      .setUp({ ...layout, leader: seatIndex(getOpeningLeader(declarer)) }, limit)
      .tricks(13 - guess);
  const N = declare('N', likelyTricks(deal, strain));
  const S = declare('S', N);
  const E = declare('E', 13 - Math.max(N, S));
  return { N, E, S, W: declare('W', E) };
}

export function solveTable(deal: Deal, limit?: Limit): TrickTable {
  checkDeal(deal);
  const strains = byStrain((strain) => solveStrain(deal, strain, limit));
  return bySeat((seat) => byStrain((strain) => strains[strain][seat]));
}
