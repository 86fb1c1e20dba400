/** Clockwise, as the auction and the play run. */
export const SEATS = ['N', 'E', 'S', 'W'] as const;
export type Seat = (typeof SEATS)[number];
export type Position = Seat;

export const SIDES = ['NS', 'EW'] as const;
export type Side = (typeof SIDES)[number];

export const SEAT_NAMES: Readonly<Record<Seat, string>> = { N: 'North', E: 'East', S: 'South', W: 'West' };
export const SIDE_NAMES: Readonly<Record<Side, string>> = { NS: 'North-South', EW: 'East-West' };

const SEAT_INDEX: Readonly<Record<Seat, number>> = { N: 0, E: 1, S: 2, W: 3 };

export const seatIndex = (seat: Seat): number => SEAT_INDEX[seat];

/** The seat `steps` places clockwise; a negative count goes the other way. */
export const seatAfter = (seat: Seat, steps: number): Seat => SEATS[(SEAT_INDEX[seat] + steps) & 3] as Seat;

export const getNextPlayer = (seat: Position): Position => seatAfter(seat, 1);

export const getPartner = (seat: Position): Position => seatAfter(seat, 2);

/** Law 41A: the defender on declarer's left leads. */
export const getOpeningLeader = (declarer: Position): Position => getNextPlayer(declarer);

export const sideOf = (seat: Seat): Side => (seat === 'N' || seat === 'S' ? 'NS' : 'EW');

export const otherSide = (side: Side): Side => (side === 'NS' ? 'EW' : 'NS');

export const bySeat = <T>(valueFor: (seat: Seat) => T): Record<Seat, T> => ({
  N: valueFor('N'),
  E: valueFor('E'),
  S: valueFor('S'),
  W: valueFor('W'),
});

export const bySide = <T>(valueFor: (side: Side) => T): Record<Side, T> => ({ NS: valueFor('NS'), EW: valueFor('EW') });
