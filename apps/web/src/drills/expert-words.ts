import type { TravellerLine } from '@tenace/api';
import {
  type Contract,
  callerAt,
  contractOf,
  type Drill,
  displayCall,
  displayCard,
  playersOf,
  type Seat,
  sideOf,
} from '@tenace/domain';

type Line = Pick<TravellerLine, 'auction' | 'play'>;

/** Where both tables have a move, and the moves differ for the first time; -1 if nowhere. */
const partingOf = <Move>(own: readonly Move[], other: readonly Move[]): number =>
  own.findIndex((move, step) => step < other.length && move !== other[step]);

function callWords(seat: Seat, dealer: Seat, own: Line, expert: Line): string {
  const calls = ({ auction }: Line): string =>
    auction
      .filter((_, step) => callerAt(dealer, step) === seat)
      .map(displayCall)
      .join(', ');
  if (partingOf(own.auction, expert.auction) < 0) return 'The Expert made the same calls.';
  return `The Expert called ${calls(expert)}. You called ${calls(own)}.`;
}

/** What the Expert did in the person's seat, as far as the first difference. */
export function expertWords(drill: Drill, seat: Seat, dealer: Seat, own: Line, expert: Line): string {
  if (drill === 'bid') return callWords(seat, dealer, own, expert);
  const step = partingOf(own.play, expert.play);
  const [yours, theirs, lead] = [own.play[step], expert.play[step], expert.play[0]];
  if (!yours || !theirs)
    return drill === 'lead' && lead
      ? `The Expert led the ${displayCard(lead)} too.`
      : 'As far as you played, the Expert chose the same cards.';
  if (step === 0) return `The Expert led the ${displayCard(theirs)}, and you the ${displayCard(yours)}.`;
  const player = playersOf(contractOf({ dealer, auction: own.auction }) as Contract, own.play)[step] as Seat;
  const isYours = drill === 'declare' ? sideOf(player) === sideOf(seat) : player === seat;
  const [there, here] = [displayCard(theirs), displayCard(yours)];
  const difference = isYours
    ? `the Expert played the ${there}, and you the ${here}`
    : `a robot played the ${there} at the Expert’s table, and the ${here} at yours`;
  return `The play first differs at trick ${Math.floor(step / 4) + 1}: ${difference}.`;
}
