import type { Who } from '@tenace/authoring/dealing';
import {
  type Bid,
  bySeat,
  bySide,
  SEAT_NAMES,
  SEATS,
  type Seat,
  SIDE_NAMES,
  SIDES,
  type Side,
  SUIT_NAMES,
  SUITS,
  type Suit,
  sideOf,
} from '@tenace/domain';

// What the menus of `DealToOrder` hold, and the condition that they come to.

/** Null leaves that end open. */
export type Span = readonly [least: number | null, most: number | null];

export const ANY: Span = [null, null];

/** Each has its condition, in which `#` stands for the seat. */
export const SHAPES = {
  any: { label: 'Any', condition: '' },
  balanced: { label: 'Balanced', condition: '#.balanced' },
  semi: { label: 'No singleton or void', condition: '#.shortest >= 2' },
  unbalanced: { label: 'Unbalanced', condition: 'not #.balanced' },
  short: { label: 'A singleton or void', condition: '#.shortest <= 1' },
  one: { label: 'One-suited, 6+', condition: '#.longest >= 6, #.second <= 3' },
  two: { label: 'Two-suited, 5-4+', condition: '#.longest >= 5, #.second >= 4' },
  fives: { label: 'Two-suited, 5-5+', condition: '#.second >= 5' },
  three: { label: '4-4-4-1', condition: '#.longest = 4, #.shortest = 1' },
} as const;

export interface HandForm extends Readonly<Record<Suit | 'points', Span>> {
  readonly shape: keyof typeof SHAPES;
}

export interface OrderForm {
  readonly hands: Readonly<Record<Seat, HandForm>>;
  /** Each side's points together. */
  readonly sides: Readonly<Record<Side, Span>>;
  /** A condition as it is typed. */
  readonly more: string;
  /** An id, or empty. */
  readonly convention: string;
  readonly starter: Who;
  readonly contract: Bid | '';
  readonly declarer: Who;
  readonly dealer: Seat | '';
  readonly count: number;
}

export const BLANK_FORM: OrderForm = {
  hands: bySeat(() => ({ points: ANY, shape: 'any', S: ANY, H: ANY, D: ANY, C: ANY })),
  sides: bySide(() => ANY),
  more: '',
  convention: '',
  starter: 'NS',
  contract: '',
  declarer: 'NS',
  dealer: '',
  count: 16,
};

export const WHO_NAMES: Readonly<Record<Who, string>> = { ...SIDE_NAMES, ...SEAT_NAMES };

const wordFor = (seat: Seat): string => SEAT_NAMES[seat].toLowerCase();

function spanTest(sum: string, [least, most]: Span): string {
  if (least === null) return most === null ? '' : `${sum} <= ${most}`;
  return most === null ? `${sum} >= ${least}` : `${sum} ${least}-${most}`;
}

function handTests(seat: Seat, hand: HandForm): string[] {
  const word = wordFor(seat);
  return [
    spanTest(`${word}.hcp`, hand.points),
    SHAPES[hand.shape].condition.replaceAll('#', word),
    ...SUITS.map((suit) => spanTest(`${word}.${SUIT_NAMES[suit]}`, hand[suit])),
  ];
}

const sidePoints = (side: Side): string =>
  SEATS.flatMap((seat) => (sideOf(seat) === side ? `${wordFor(seat)}.hcp` : [])).join(' + ');

/** The typed part comes first, so that the place of a fault in it is counted as its writer sees it. */
export const conditionOf = ({ hands, sides, more }: OrderForm): string =>
  [
    more.replace(/[\s,]+$/, ''),
    ...SEATS.flatMap((seat) => handTests(seat, hands[seat])),
    ...SIDES.map((side) => spanTest(sidePoints(side), sides[side])),
  ]
    .filter(Boolean)
    .join(', ');
