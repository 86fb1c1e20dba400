import { type CallTest, holdingsContext, type Range, readAuction, type SeatReading } from '@tenace/bidding';
import {
  type Auction,
  type BotRequest,
  type Call,
  type Contract,
  callerAt,
  GAME_POINTS,
  type Holdings,
  holdingAt,
  isBid,
  levelOf,
  SEATS,
  type Seat,
  SUITS,
  type Suit,
  seatIndex,
  sideOf,
  strainOf,
  trickPointsOf,
} from '@tenace/domain';
import type { LeadRequest } from '../carding/lead-directing.ts';
import { hiddenSeats, type Knowledge } from '../knowledge.ts';
import { isDisclosed, systemsOf } from '../systems.ts';
import { ASKS, BREACH, steps, type Traits } from './traits.ts';

const stepsOutside = (value: number, [min, max]: Range): number => Math.max(0, min - value, value - max);

/** How far a value lies outside its range: a trait for each of the first steps, and one more for each beyond. */
function outside(name: string, value: number, range: Range, near: number): Traits {
  const way = value < range[0] ? 'under' : 'over';
  return Array.from({ length: stepsOutside(value, range) }, (_, step) =>
    step < near ? `${name} ${way} by ${step + 1}` : `${name} far ${way}`,
  );
}

function heightOf(contract: Contract): string {
  if (contract.level >= 6) return 'slam';
  return trickPointsOf({ ...contract, risk: '' }) >= GAME_POINTS ? 'game' : 'part-score';
}

/** Who first named a suit and how, which says much in any system. */
function namingOf({ auction, dealer }: BotRequest, seat: Seat, suit: Suit): string {
  const bids = auction.flatMap((call, index) =>
    isBid(call) && strainOf(call) === suit ? [{ index, level: levelOf(call), by: callerAt(dealer, index) }] : [],
  );
  const own = bids.filter(({ by }) => by === seat);
  const [first] = bids;
  if (!first) return 'unbid';
  if (sideOf(first.by) !== sideOf(seat)) return own.length > 0 ? 'cue-bid' : 'theirs';
  if (first.by !== seat) return own.length > 0 ? 'raised' : 'not raised';
  if (own.length > 1) return 'rebid';
  const before = auction.slice(0, first.index);
  const isEntry = before.every((call, index) => call === 'Pass' || sideOf(callerAt(dealer, index)) !== sideOf(seat));
  if (isEntry && before.some(isBid)) return 'overcalled';
  if (isEntry && first.level > 1) return 'opened high';
  if (first.level > 3) return 'bid high';
  return `${isEntry ? 'opened' : 'bid'} ${'SH'.includes(suit) ? 'major' : 'minor'}`;
}

function kindOf(auction: Auction, index: number): string {
  const call = auction[index] as Call;
  const isFirst = !auction.slice(0, index).some(isBid);
  if (call === 'Pass') return isFirst ? 'opening pass' : index < 7 ? 'early pass' : 'late pass';
  if (!isBid(call)) return 'double';
  return isFirst ? 'opening' : index < 7 ? 'early bid' : 'late bid';
}

/** A pass over 3NT or higher denies no trump trick: a double would tell declarer where it is. */
function mayKeepQuiet(auction: Auction, index: number): boolean {
  const bid = auction.slice(0, index).findLast(isBid);
  return auction[index] === 'Pass' && bid !== undefined && (bid === '3NT' || levelOf(bid) >= 4);
}

/**
 * How hands stand beside an auction. Some traits compare them with the system's rules, and others hold whatever
 * system is played, so that an unknown convention or a misbid loses only part of the picture.
 */
export class AuctionTraits {
  readonly #request: BotRequest;
  readonly #asked: LeadRequest | null;
  readonly #contract: Contract;
  readonly #readings: readonly SeatReading[];
  readonly #hidden: readonly number[];
  readonly #isContested: boolean;
  readonly #namings: readonly string[];
  readonly #misfitNames: readonly string[];
  readonly #mayKeepQuiet: readonly boolean[];
  /** The misfits of the hands in view, which never change. */
  readonly #seenMisfits: (Traits | undefined)[] = [];

  constructor(request: BotRequest, known: Knowledge, asked: LeadRequest | null) {
    this.#asked = asked;
    const readings = readAuction(systemsOf(request), request);
    this.#request = request;
    this.#contract = known.contract;
    this.#readings = SEATS.map((seat) => readings[seat]);
    this.#hidden = hiddenSeats(known).map(seatIndex);
    this.#isContested = SEATS.some((seat) => !this.#declares(seat) && this.#hasBid(seat));
    this.#namings = SEATS.flatMap((seat) => SUITS.map((suit) => namingOf(request, seat, suit)));
    this.#misfitNames = request.auction.map((_, index) => `misfit ${kindOf(request.auction, index)}`);
    this.#mayKeepQuiet = request.auction.map((_, index) => mayKeepQuiet(request.auction, index));
  }

  ofHolding(seat: number, suit: number, length: number, points: number): Traits {
    const naming = this.#namings[4 * seat + suit] as string;
    const { lengths, promised } = this.#readings[seat] as SeatReading;
    const kind = ['unbid', 'theirs', 'not raised'].includes(naming) ? 'implied' : 'bid';
    const role = this.#roleOf(SEATS[seat] as Seat);
    const isTrumps = SUITS[suit] === this.#contract.strain;
    return [
      ...outside(`${kind} length`, length, lengths[SUITS[suit] as Suit], 2),
      ...this.#breaches(seat, stepsOutside(length, promised.lengths[SUITS[suit] as Suit])),
      ...this.#ofDouble(seat, suit, length, points),
      ...steps(`${naming}, length`, length, [2, 3, 4, 5, 6, 7]),
      ...steps(`${naming}, points`, points, [2, 4, 6]),
      ...steps(`${role}, ${isTrumps ? 'trumps' : 'length'}`, length, [1, 2, 4, 5, 6, 7]),
      ...(naming === 'theirs' || isTrumps
        ? steps(`${role}, ${isTrumps ? 'trump' : 'their suit'} points`, points, [2, 4])
        : []),
    ];
  }

  ofPoints(seat: number, points: number): Traits {
    const name = SEATS[seat] as Seat;
    const { hcp, promised } = this.#readings[seat] as SeatReading;
    return [
      ...outside(this.#hasBid(name) ? "bidder's points" : "passer's points", points, hcp, 4),
      ...this.#breaches(seat, stepsOutside(points, promised.hcp)),
      ...steps(`${this.#roleOf(name)}, points`, points, [4, 6, 8, 10, 12, 14, 16, 18]),
    ];
  }

  /** Of declarer's and dummy's high-card points together. */
  ofStrength(points: number): Traits {
    const height = heightOf(this.#contract);
    const marks = height === 'slam' ? [22, 24, 26, 28, 30, 32] : [16, 18, 20, 22, 23, 24, 25, 26, 28, 30, 32];
    const kind = this.#contract.strain === 'NT' ? 'notrump' : this.#isContested ? 'contested' : 'free';
    return [...steps(`${height}, points`, points, marks), ...steps(`${kind} ${height}, points`, points, marks)];
  }

  /** Of declarer's and dummy's cards together in one suit. */
  ofFit(suit: number, length: number): Traits {
    const { strain, level } = this.#contract;
    if (strain === 'NT') return suit < 2 ? steps('notrump, major fit', length, [8]) : [];
    if (strain !== SUITS[suit]) return [];
    return steps(level > 2 ? 'high contract, fit' : 'low contract, fit', length, [6, 7, 8, 9, 10, 11]);
  }

  /** Which calls the rules' own trees would not have made. A misfit in view takes away its side's credit. */
  ofCalls(dealt: Holdings): Traits {
    const misfits = SEATS.map((_, seat) => {
      if (this.#hidden.includes(seat)) return this.#misfits(dealt, seat);
      this.#seenMisfits[seat] ??= this.#misfits(dealt, seat);
      return this.#seenMisfits[seat];
    });
    const fits = misfits.map((traits) => traits.length === 0);
    const traits: string[] = [];
    for (const [seat, own] of misfits.entries()) {
      traits.push(...own);
      if (fits[seat]) traits.push('hand fits');
      if (seat < 2 && fits[seat] && fits[seat + 2]) traits.push('side fits');
    }
    if (!fits.includes(false)) traits.push('table fits');
    return traits;
  }

  /** What a double that asks for a lead says of the doubler's holding. */
  #ofDouble(seat: number, suit: number, length: number, points: number): Traits {
    const { declarer, strain } = this.#contract;
    const asked = this.#asked;
    if (!asked || seat !== (seatIndex(declarer) + 3) % 4) return [];
    if (asked.kind === 'slam' && length === 0 && strain !== 'NT' && SUITS[suit] !== strain) return [ASKS.forRuff];
    if (asked.suit !== SUITS[suit]) return [];
    const long = asked.kind === 'artificial' ? [4, 5].filter((mark) => length >= mark) : [];
    return [...long, ...[2, 4, 5].filter((mark) => points >= mark)].map(() => ASKS.withMore);
  }

  #misfits(dealt: Holdings, seat: number): Traits {
    const at = (suit: number): number => holdingAt(dealt, seat, suit);
    const hand = holdingsContext(at(0), at(1), at(2), at(3));
    const { tests } = this.#readings[seat] as SeatReading;
    const failed = tests.filter(
      (test) => !test.fitsContext(hand) && !(this.#mayKeepQuiet[test.index] && test.callWith(hand) === 'X'),
    );
    if (failed.length === 0) return [];
    const misfit = ({ index }: CallTest): string => this.#misfitNames[index] as string;
    return [...failed.map(misfit), ...this.#breaches(seat, failed.filter((test) => !test.isOption(hand)).length)];
  }

  /** A lapse that judgement cannot explain counts for more when the request says that the side plays the system. */
  #breaches(seat: number, lapses: number): Traits {
    return isDisclosed(this.#request, SEATS[seat] as Seat) ? new Array<string>(lapses).fill(BREACH) : [];
  }

  #declares(seat: Seat): boolean {
    return sideOf(seat) === sideOf(this.#contract.declarer);
  }

  #hasBid(seat: Seat): boolean {
    const { auction, dealer } = this.#request;
    return auction.some((call, index) => call !== 'Pass' && callerAt(dealer, index) === seat);
  }

  #roleOf(seat: Seat): string {
    if (!this.#declares(seat)) return this.#hasBid(seat) ? 'bidding defender' : 'silent defender';
    const { declarer, strain } = this.#contract;
    return `${strain === 'NT' ? 'notrump' : 'suit'} ${seat === declarer ? 'declarer' : 'dummy'}`;
  }
}
