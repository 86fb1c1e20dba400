import { type Seat, seatAfter, sideOf } from './seats.ts';

export const VULNERABILITIES = ['None', 'NS', 'EW', 'All'] as const;
export type Vulnerability = (typeof VULNERABILITIES)[number];

export const isVulnerable = (vul: Vulnerability, seat: Seat): boolean => vul === 'All' || vul === sideOf(seat);

/** Law 2: North deals board 1, and the deal passes clockwise. */
export const dealerOfBoard = (board: number): Seat => seatAfter('N', board - 1);

/** Law 2: each run of four boards starts one step further along None, NS, EW, All. */
export const vulnerabilityOfBoard = (board: number): Vulnerability =>
  VULNERABILITIES[(board - 1 + Math.floor((board - 1) / 4)) & 3] as Vulnerability;
