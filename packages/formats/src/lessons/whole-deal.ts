import {
  type Board,
  bySeat,
  type Call,
  type Card,
  contractOf,
  type Deal,
  formatDeal,
  type Hand,
  mixSeed,
  PACK,
  playersOf,
  randomItem,
  type Seat,
  seededRandom,
  shuffled,
  suitOf,
  withoutCards,
} from '@tenace/domain';
import { unknownSeats } from '../setting.ts';

type Situation = Pick<Board, 'dealer' | 'vul' | 'auction'>;

/** What is needed of a bidding system, which this package cannot load. */
export interface Bidder {
  /** How far a hand is from what its seat's calls show. It is 0 for one that would have made them. */
  misfitIn(situation: Situation): (seat: Seat, hand: Hand) => number;
  call(situation: Situation, hand: Hand): Call;
}

const MOST_SWAPS = 3000;
/** A card in a suit that its player has shown out of counts for more than any misbid. */
const REVOKE = 1000;

/**
 * Deals the hands that a board lacks, the same way each time, by swapping cards until they fit the calls and the play.
 * `placed` are cards that the text gives to a seat.
 */
export function wholeDeal(
  board: Situation & Pick<Board, 'deal' | 'played'>,
  placed: ReadonlyMap<Card, Seat>,
  bidder: Bidder | undefined,
): { deal: Deal; fits: boolean } {
  const { played } = board;
  const [seats, contract] = [unknownSeats(board.deal), contractOf(board)];
  const random = seededRandom(mixSeed(formatDeal(board.deal), board.auction.join()));
  const players = contract ? playersOf(contract, played) : [];
  const unseen = withoutCards(PACK, Object.values(board.deal).flat());
  const ownerOf = (card: Card): Seat | undefined => players[played.indexOf(card)] ?? placed.get(card);
  const fixed = bySeat((seat) =>
    seats.includes(seat) ? unseen.filter((card) => ownerOf(card) === seat).slice(0, 13) : [...board.deal[seat]],
  );
  const rest = shuffled(withoutCards(unseen, Object.values(fixed).flat()), random);
  const free = bySeat((seat) => rest.splice(0, 13 - fixed[seat].length));

  const ledTo = (index: number): string => suitOf(played[index - (index % 4)] as Card);
  const voids = bySeat((seat) =>
    played.flatMap((card, index) => (players[index] === seat && suitOf(card) !== ledTo(index) ? ledTo(index) : [])),
  );
  const misfit = bidder?.misfitIn(board);
  const costOf = (seat: Seat): number =>
    REVOKE * free[seat].filter((card) => voids[seat].includes(suitOf(card))).length +
    (misfit?.(seat, [...fixed[seat], ...free[seat]]) ?? 0);
  const costs = bySeat((seat) => (seats.includes(seat) ? costOf(seat) : 0));
  const fits = (): boolean => seats.every((seat) => costs[seat] === 0);

  const open = seats.filter((seat) => free[seat].length > 0);
  for (let tried = 0; tried < MOST_SWAPS && open.length > 1 && !fits(); tried++) {
    const [one, other] = shuffled(open, random) as [Seat, Seat];
    const [held, otherHeld] = [free[one], free[other]];
    const [given, taken] = [randomItem(held, random), randomItem(otherHeld, random)];
    free[one] = held.with(held.indexOf(given), taken);
    free[other] = otherHeld.with(otherHeld.indexOf(taken), given);
    const [cost, otherCost] = [costOf(one), costOf(other)];
    if (cost + otherCost <= costs[one] + costs[other]) [costs[one], costs[other]] = [cost, otherCost];
    else [free[one], free[other]] = [held, otherHeld];
  }
  return { deal: bySeat((seat) => [...fixed[seat], ...free[seat]]), fits: fits() };
}
