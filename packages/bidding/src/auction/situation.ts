import {
  type Auction,
  checkAuction,
  isVulnerable,
  type Seat,
  type Side,
  seatAfter,
  sideOf,
  type Vulnerability,
  validateCall,
} from '@tenace/domain';
import { LRUCache } from 'lru-cache';
import type { BiddingSystem } from '../packs/system.ts';
import { type Partnership, Turn } from './turn.ts';

export interface Situation {
  readonly dealer: Seat;
  readonly vul: Vulnerability;
  readonly auction: Auction;
  /** Each side's points below the line in the current game. */
  readonly partScore?: Readonly<Record<Side, number>> | undefined;
}

export type Systems = Readonly<Record<Side, BiddingSystem>>;

/** Turns depend on the calls alone, so the recent ones are kept: an auction then costs one new turn for each call. */
const TURNS = new LRUCache<string, Turn>({ max: 1000 });
const SYSTEM_NUMBERS = new WeakMap<BiddingSystem, number>();
let systemsSeen = 0;

function keyOf({ system, vulnerable, partScore }: Partnership): string {
  if (!SYSTEM_NUMBERS.has(system)) SYSTEM_NUMBERS.set(system, systemsSeen++);
  return `${SYSTEM_NUMBERS.get(system)} ${vulnerable} ${partScore}`;
}

function recall(key: string, make: () => Turn): Turn {
  const turn = TURNS.get(key) ?? make();
  TURNS.set(key, turn);
  return turn;
}

/** The turn that follows the situation's auction. Throws an InputError when a call is illegal. */
export function turnOf(systems: Systems, { dealer, vul, auction, partScore }: Situation): Turn {
  const [first, second] = [dealer, seatAfter(dealer, 1)].map((seat) => ({
    system: systems[sideOf(seat)],
    settings: systems[sideOf(seat)].settings,
    isFirstEdition: systems[sideOf(seat)].isFirstEdition,
    vulnerable: isVulnerable(vul, seat),
    partScore: partScore?.[sideOf(seat)] ?? 0,
  })) as [Partnership, Partnership];
  const table = `${keyOf(first)} ${keyOf(second)} `;
  const after = (calls: Auction): Turn =>
    recall(table + calls.join(), () => {
      const call = calls.at(-1);
      if (!call) return new Turn([], first, second);
      const before = calls.slice(0, -1);
      if (!validateCall(before, call).valid) checkAuction(auction);
      return after(before).after(call);
    });
  return after(auction);
}
