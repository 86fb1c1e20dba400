import { FOUR, InputError, type Random } from '@tenace/domain';
import type { RuleCondition } from '@tenace/rules';
import { CountedPair, countedPairs } from './counted-pair.ts';
import { addsUp, hasHonoursFor } from './enough.ts';
import { type HandTest, handTests, seatsIn } from './hand-tests.ts';
import { SeatGroup } from './seat-group.ts';
import { Stock } from './stock.ts';

/** North with each of the others: the other pairs hold what those do not. */
const PAIRS: readonly (readonly number[])[] = [
  [0, 1],
  [0, 2],
  [0, 3],
];
/** Building a hand takes about three times as long as dealing one. */
const WORTH_BUILDING = 0.3;

/** Counts take a while to work out, so only the first few are considered. */
const MOST_COUNTS = 4;

function rarestOf(groups: readonly SeatGroup[], order: RuleCondition): SeatGroup | CountedPair | undefined {
  let best: SeatGroup | CountedPair | undefined = groups.toSorted((one, other) => one.share - other.share)[0];
  let counts = 0;
  for (const pair of countedPairs(order)) {
    if (!best || pair.share < best.share) best = pair;
    if (++counts === MOST_COUNTS) break;
  }
  return best;
}

/**
 * Tries for deals that fit a condition, each as likely as any other. The hand or the pair of which most is asked is
 * built to fit, and the other hands are dealt one by one. At the first miss it starts afresh, since keeping any card
 * would bias it.
 */
export class Dealer {
  /** The deal, after a try that succeeded. */
  readonly holdings: Uint16Array = new Uint16Array(16);
  readonly #group: SeatGroup | CountedPair | undefined;
  /** In the order of dealing, the group's first. */
  readonly #seats: readonly number[];
  readonly #tests: readonly HandTest[];
  readonly #built: Uint16Array = new Uint16Array(4);
  readonly #stock: Stock = new Stock();

  constructor(order: RuleCondition) {
    const named = seatsIn(order);
    const alone = named.map((seat) => new SeatGroup(order, [seat])).sort((one, other) => one.share - other.share);
    const pairs = named.length > 1 ? PAIRS.map((seats) => new SeatGroup(order, seats)) : [];
    const best = rarestOf([...alone, ...pairs], order);
    if (best?.share === 0 || !addsUp(alone) || !hasHonoursFor(order))
      throw new InputError('No deal can meet the condition.');
    this.#group = best && best.share < WORTH_BUILDING ? best : undefined;
    const hardestFirst = [...new Set([...alone.flatMap(({ seats }) => seats), ...FOUR])];
    const isBuilt = (seat: number): number => Number(this.#group?.seats.includes(seat) ?? false);
    this.#seats = hardestFirst.sort((one, other) => isBuilt(other) - isBuilt(one));
    this.#tests = handTests(order, this.#seats);
    this.#stock.fill(this.#built, true);
  }

  /** The share of all deals among which it tries. */
  get share(): number {
    return this.#group?.share ?? 1;
  }

  tryOnce(random: Random): boolean {
    const { holdings } = this;
    const stock = this.#stock;
    const group = this.#group;
    const built = group?.seats.length ?? 0;
    const isDivided = group instanceof CountedPair;
    if (isDivided) group.draw(holdings, this.#built, random);
    else group?.draw(this.#built, random);
    if (built === 0) stock.gather();
    if (built === 2 && !isDivided) stock.fill(this.#built, false);
    for (let place = 0; place < 4; place++) {
      const seat = this.#seats[place] as number;
      if (place > 0 && place === built) stock.fill(this.#built, true);
      if (place === 0 && built === 1) holdings.set(this.#built, 4 * seat);
      else if (place >= built || !isDivided) stock.deal(holdings, seat, random);
      if (!(this.#tests[place] as HandTest)(holdings)) return false;
    }
    return true;
  }
}
