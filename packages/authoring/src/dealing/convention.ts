import { type BiddingSystem, holdingsContext, type Turn, turnOf } from '@tenace/bidding';
import {
  type Auction,
  type Board,
  type Call,
  callerAt,
  type Holdings,
  holdingAt,
  InputError,
  isAuctionOver,
  isVulnerable,
  quoted,
  type Seat,
  seatAfter,
  seatIndex,
  sideOf,
} from '@tenace/domain';
import type { HandContext } from '@tenace/rules';
import { wantedFor } from '../practice/wanted.ts';
import { prospectsOf } from './prospects.ts';

export interface ConventionName {
  readonly id: string;
  readonly name: string;
}

/** Those that can be asked for: the conventions that are switched on, and the pack's own files. */
export const conventionsIn = ({ chapters }: BiddingSystem): ConventionName[] =>
  chapters
    .filter(
      ({ enabled, origin, rules }) => enabled && (origin === 'convention' || (origin === 'own' && rules.length > 0)),
    )
    .map(({ id, name }) => ({ id, name }))
    .sort((one, other) => one.name.localeCompare(other.name));

/** An auction so far, and those that have followed it. */
interface Branch {
  readonly auction: Auction;
  readonly turn: Turn;
  /** Who may yet use the convention, as `prospectsOf` gives them. */
  readonly players: number;
  readonly next: Map<Call, Branch>;
  visits: number;
}

/** Working out a turn is most of the cost of bidding, so those of the commonest auctions are kept. */
const MOST_KEPT = 4000;

/** Bids deals by a system's rules, to see who starts a convention. */
export class ConventionTest {
  readonly name: string;
  /** How many turns it has worked out: a measure of work that is the same on any machine. */
  turns: number = 0;
  readonly #system: BiddingSystem;
  readonly #seats: readonly Seat[];
  readonly #rules: ReadonlySet<string>;
  readonly #prospects: (turn: Turn) => number;
  /** By the vulnerability of the dealer's side and of the other. */
  readonly #starts: Map<string, Branch> = new Map();
  #kept: number = 0;

  constructor(system: BiddingSystem, id: string, seats: readonly Seat[]) {
    const known = conventionsIn(system);
    const convention = known.find((each) => each.id === id);
    if (!convention) {
      const ids = known.map((each) => each.id).sort();
      const others = ids.length > 0 ? ` It plays ${ids.join(', ')}.` : '';
      throw new InputError(`The system has no convention ${quoted(id)}, or it is switched off.${others}`);
    }
    this.name = convention.name;
    this.#system = system;
    this.#seats = seats;
    this.#rules = wantedFor(system, { convention: id }).telling;
    this.#prospects = prospectsOf(system, this.#rules);
  }

  /** Whether one of the seats makes its side's first call of the convention. */
  comesUp(holdings: Holdings, { dealer, vul }: Pick<Board, 'dealer' | 'vul'>): boolean {
    const hands: HandContext[] = [];
    const players = this.#seats.reduce((bits, seat) => bits | (1 << ((seatIndex(seat) - seatIndex(dealer)) & 3)), 0);
    for (let branch: Branch | null = this.#start({ dealer, vul }); branch && branch.players & players; ) {
      const seat = callerAt(dealer, branch.auction.length);
      const index = seatIndex(seat);
      const held = (suit: number): number => holdingAt(holdings, index, suit);
      hands[index] ??= holdingsContext(held(0), held(1), held(2), held(3));
      const { call, outcome } = branch.turn.choose(hands[index]);
      if (this.#rules.has(outcome.source) && this.#seats.some((each) => sideOf(each) === sideOf(seat)))
        return this.#seats.includes(seat);
      branch = this.#after(branch, call);
    }
    return false;
  }

  #start({ dealer, vul }: Pick<Board, 'dealer' | 'vul'>): Branch {
    const key = `${isVulnerable(vul, dealer)} ${isVulnerable(vul, seatAfter(dealer, 1))}`;
    const systems = { NS: this.#system, EW: this.#system };
    const start = this.#starts.get(key) ?? this.#branch([], turnOf(systems, { dealer, vul, auction: [] }));
    this.#starts.set(key, start);
    return start;
  }

  #branch(auction: Auction, turn: Turn): Branch {
    this.turns++;
    return { auction, turn, players: this.#prospects(turn), next: new Map(), visits: 0 };
  }

  /** Null after the last pass. */
  #after(branch: Branch, call: Call): Branch | null {
    const known = branch.next.get(call);
    branch.visits++;
    if (known) return known;
    const auction = [...branch.auction, call];
    if (isAuctionOver(auction)) return null;
    const next = this.#branch(auction, branch.turn.after(call));
    // An auction that has come only once may never come again.
    if (branch.visits > 2 && this.#kept < MOST_KEPT) {
      this.#kept++;
      branch.next.set(call, next);
    }
    return next;
  }
}
