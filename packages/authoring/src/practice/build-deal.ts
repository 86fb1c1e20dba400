import { type Candidate, handContext, type MadeCall } from '@tenace/bidding';
import {
  bySeat,
  type Card,
  type Deal,
  PACK,
  type Random,
  randomBelow,
  SEATS,
  type Seat,
  seatIndex,
  shuffled,
} from '@tenace/domain';
import type { HandContext } from '@tenace/rules';
import { shortfall } from './shortfall.ts';

/** At this turn, the seat's hand must be taken by one of these rules. */
export interface Demand {
  readonly seat: Seat;
  readonly turn: Pick<MadeCall['turn'], 'choose'>;
  readonly rules: readonly Candidate[];
}

/** A swap that leaves the deal one point or card further off is kept with this chance, to get out of dead ends. */
const STEP_BACK = 0.04;
/** The first deal that fits has only just enough of everything, so swaps that keep it fitting go on for this long. */
const MIXING_SWAPS = 600;
/** Slipping past a better rule counts for no more than meeting a condition that is one short. */
const FARTHEST_ESCAPE = 3;

function misfit({ turn, rules }: Demand, hand: HandContext): number {
  const nearest = Math.min(...rules.map(({ condition }) => shortfall(condition, hand)));
  if (nearest > 0) return 1 + nearest;
  const chosen = turn.choose(hand);
  return rules.includes(chosen) ? 0 : Math.min(1, shortfall(chosen.condition, hand, true) / FARTHEST_ESCAPE);
}

/** A deal that meets every demand, made by swapping cards toward it. Null if so many swaps do not get there. */
export function buildDeal(demands: readonly Demand[], swaps: number, random: Random): Deal | null {
  const cards = shuffled(PACK, random);
  const bySeatIndex = SEATS.map((seat) => demands.filter((demand) => demand.seat === seat));
  const handAt = (seat: number): Card[] => cards.slice(13 * seat, 13 * seat + 13);
  function misfitAt(seat: number): number {
    const own = bySeatIndex[seat] as Demand[];
    const hand = own.length > 0 && handContext(handAt(seat));
    return hand ? own.reduce((sum, demand) => sum + misfit(demand, hand), 0) : 0;
  }
  const misfits = SEATS.map((_, seat) => misfitAt(seat));

  function trySwap(first: number, stepBack: number): void {
    const second = (first + 1 + randomBelow(3, random)) % 4;
    const [one, other] = [13 * first + randomBelow(13, random), 13 * second + randomBelow(13, random)];
    const swap = (): void => {
      [cards[one], cards[other]] = [cards[other] as Card, cards[one] as Card];
    };
    swap();
    const after = [misfitAt(first), misfitAt(second)] as const;
    const loss = after[0] + after[1] - (misfits[first] as number) - (misfits[second] as number);
    if (loss > 0 && random() >= stepBack ** loss) swap();
    else [misfits[first], misfits[second]] = after;
  }

  for (let tried = 0; misfits.some(Boolean); tried++) {
    if (tried === swaps) return null;
    const unfit = [...misfits.keys()].filter((seat) => misfits[seat]);
    trySwap(unfit[randomBelow(unfit.length, random)] as number, STEP_BACK);
  }
  for (let tried = 0; tried < MIXING_SWAPS; tried++) trySwap(tried % 4, 0);
  return bySeat((seat) => handAt(seatIndex(seat)));
}
