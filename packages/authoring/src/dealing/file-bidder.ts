// What a bidding system tells the reader of a teacher's file: which hands fit an auction, and what to call.
import { chooseCall, loadSystem, type Range, readAuction, type Situation, type Systems } from '@tenace/bidding';
import { type Call, DEFAULT_SYSTEM, type Hand, highCardPoints, type Seat, SUITS, suitOf } from '@tenace/domain';

const systems = (): Systems => ({ NS: loadSystem(DEFAULT_SYSTEM), EW: loadSystem(DEFAULT_SYSTEM) });

const outside = (value: number, [least, most]: Range): number => Math.max(0, least - value, value - most);

/** 1 for each point outside what the seat's calls show, and 2 for each card. Calls that the hand would not make count for less. */
function misfitIn({ dealer, vul, auction }: Situation): (seat: Seat, hand: Hand) => number {
  const readings = readAuction(systems(), { dealer, vul, auction });
  return (seat, hand) => {
    const { hcp, lengths, tests } = readings[seat];
    const cards = SUITS.map((suit) => outside(hand.filter((card) => suitOf(card) === suit).length, lengths[suit]));
    const distance = cards.reduce((sum, each) => sum + 2 * each, outside(highCardPoints(hand), hcp));
    return distance > 0 ? distance + 1 : tests.filter(({ fits }) => !fits(hand)).length / (tests.length || 1);
  };
}

const call = ({ dealer, vul, auction }: Situation, hand: Hand): Call =>
  chooseCall(systems(), { dealer, vul, auction }, hand).call;

export const FILE_BIDDER = { misfitIn, call } as const;
