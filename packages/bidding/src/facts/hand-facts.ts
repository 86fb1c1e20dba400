import { type Hand, holdingMask, SUIT_NAMES, SUITS, type Suit } from '@tenace/domain';
import { declareFacts, type Fact, type FactDeclaration, HandContext } from '@tenace/rules';
import { type Holding, holdingFor } from './holding.ts';
import { lengthPoints, SHAPES, type Shape, shapeIndex, trumpPoints } from './shapes.ts';

/**
 * A fact of the hand, with what shape and high-card points alone say of it: it is `perHcp` times the points, plus
 * something from `least` to `most` for that shape. Inference reads these bounds. Yes and no count as 1 and 0.
 */
interface HandFactDeclaration extends FactDeclaration {
  /** The label after "1". */
  readonly one: string;
  readonly perHcp: 0 | 1;
  readonly least: Int8Array;
  readonly most: Int8Array;
  /** Undefined when shape and points settle the fact. */
  readonly of: ((holdings: readonly Holding[]) => number | boolean) | undefined;
}
export type HandFact = HandFactDeclaration & Fact;

type ByShape = (shape: Shape) => number | boolean;
/** `one` is the label after "1", and a yes-or-no fact has none. */
type Naming = readonly [name: string, label: string, one?: string];

const declared = ([name, label, one]: Naming): FactDeclaration & { one: string } => ({
  name,
  label,
  one: one ?? label,
  type: one ? 'number' : 'boolean',
});

const tabulate = (valueFor: ByShape): Int8Array => Int8Array.from(SHAPES, (shape) => Number(valueFor(shape)));

function ofShape(naming: Naming, valueFor: ByShape, perHcp: 0 | 1 = 0): HandFactDeclaration {
  const values = tabulate(valueFor);
  return { perHcp, least: values, most: values, of: undefined, ...declared(naming) };
}

function ofCards(
  naming: Naming,
  of: (holdings: readonly Holding[]) => number | boolean,
  most: ByShape,
  least: ByShape = () => 0,
): HandFactDeclaration {
  return { perHcp: 0, least: tabulate(least), most: tabulate(most), of, ...declared(naming) };
}

function total(holdings: readonly Holding[], part: (holding: Holding) => number): number {
  let sum = 0;
  for (const holding of holdings) sum += part(holding);
  return sum;
}

const nthLongest = (shape: Shape, place: number): number => shape.toSorted((a, b) => b - a)[place] as number;
const isBalanced = (shape: Shape): boolean => nthLongest(shape, 3) >= 2 && nthLongest(shape, 2) >= 3;

const aces = (holdings: readonly Holding[]): number => total(holdings, (cards) => cards.ace);

function defence(holdings: readonly Holding[], trumps: Holding): number {
  // The second round of a long suit will be ruffed.
  const halves = (cards: Holding): number => Math.min(cards.quickHalves, cards.length >= 6 ? 2 : 4);
  return trumps.trumpTricks + ((total(holdings, halves) - halves(trumps)) >> 1);
}

function suitFacts(suit: Suit, index: number): HandFactDeclaration[] {
  const name = SUIT_NAMES[suit];
  const length = (shape: Shape): number => shape[index] as number;
  const upTo =
    (limit: number): ByShape =>
    (shape) =>
      Math.min(limit, length(shape));
  const held = (part: (holding: Holding) => number | boolean) => (holdings: readonly Holding[]) =>
    part(holdings[index] as Holding);
  const flag = (word: string, label: string, part: (holding: Holding) => number | boolean): HandFactDeclaration =>
    ofCards([`${name}.${word}`, label], (holdings) => Boolean(part(holdings[index] as Holding)), upTo(1));
  const counted = (word: string, label: string, one: string = label): Naming => [`${name}.${word}`, label, one];
  return [
    ofShape([name, name, name.slice(0, -1)], length),
    ofShape(counted('points', `points with ${name} as trumps`), (shape) => trumpPoints(shape, index), 1),
    ofCards(
      counted('hcp', `high-card points in ${name}`, `high-card point in ${name}`),
      held((cards) => cards.hcp),
      (shape) => Math.min(10, 4 * length(shape)),
    ),
    ofCards(
      counted('tops', `of the top three honours in ${name}`),
      held((cards) => cards.tops),
      upTo(3),
    ),
    ofCards(
      counted('honours', `of the top five honours in ${name}`),
      held((cards) => cards.honours),
      upTo(5),
    ),
    ofCards(
      [`${name}.stopper`, `a stopper in ${name}`],
      held((cards) => cards.stopper),
      upTo(1),
      (shape) => length(shape) >= 5,
    ),
    flag('ace', `the ace of ${name}`, (cards) => cards.ace),
    flag('king', `the king of ${name}`, (cards) => cards.king),
    flag('queen', `the queen of ${name}`, (cards) => cards.queen),
    ofCards(
      [`${name}.control`, `a control in ${name}`],
      held((cards) => cards.control),
      () => 1,
      (shape) => length(shape) <= 1,
    ),
    ofCards(
      counted('key_cards', `key cards with ${name} as trumps`, `key card with ${name} as trumps`),
      (holdings) => aces(holdings) + (holdings[index] as Holding).king,
      () => 5,
    ),
    ofCards(
      counted('wasted', `points in ${name} apart from the ace`, `point in ${name} apart from the ace`),
      held((cards) => cards.hcp - 4 * cards.ace),
      (shape) => Math.min(6, 3 * length(shape)),
    ),
    ofCards(
      counted('trump_tricks', `trump tricks on defence to ${name}`, `trump trick on defence to ${name}`),
      held((cards) => cards.trumpTricks),
      length,
    ),
    ofCards(
      counted('defence', `tricks on defence to ${name}`, `trick on defence to ${name}`),
      (holdings) => defence(holdings, holdings[index] as Holding),
      () => 13,
    ),
  ];
}

const texture = (holdings: readonly Holding[]): number =>
  Math.max(-1, Math.min(1, Math.trunc((total(holdings, (cards) => cards.quarters) - 0.5) / 2.5)));

export const HAND_FACTS: readonly HandFact[] = declareFacts([
  ofShape(['hcp', 'high-card points', 'high-card point'], () => 0, 1),
  ofShape(['points', 'points', 'point'], lengthPoints, 1),
  ofShape(['balanced', 'a balanced hand'], isBalanced),
  ofShape(['longest', 'cards in the longest suit', 'card in the longest suit'], (shape) => nthLongest(shape, 0)),
  ofShape(['second', 'cards in the second suit', 'card in the second suit'], (shape) => nthLongest(shape, 1)),
  ofShape(['shortest', 'cards in the shortest suit', 'card in the shortest suit'], (shape) => nthLongest(shape, 3)),
  ofCards(['aces', 'aces', 'ace'], aces, () => 4),
  ofCards(
    ['kings', 'kings', 'king'],
    (holdings) => total(holdings, (cards) => cards.king),
    () => 4,
  ),
  ofCards(
    ['losers', 'losers', 'loser'],
    (holdings) => total(holdings, (cards) => cards.losers),
    () => 12,
  ),
  ofCards(
    ['tricks', 'playing tricks', 'playing trick'],
    (holdings) => total(holdings, (cards) => cards.halfTricks) >> 1,
    () => 13,
  ),
  ofCards(
    ['texture', 'for aces and tens', 'for aces and tens'],
    texture,
    () => 1,
    () => -1,
  ),
  ofCards(
    ['hand.quick_tricks', 'quick tricks', 'quick trick'],
    (holdings) => total(holdings, (cards) => cards.quickHalves) >> 1,
    () => 8,
  ),
  ...SUITS.flatMap(suitFacts),
]);

const BY_NAME = new Map(HAND_FACTS.map((fact) => [fact.name, fact]));

export const handFact = (name: string): HandFact => BY_NAME.get(name) as HandFact;

export const LENGTH_FACTS: Readonly<Record<Suit, HandFact>> = {
  S: handFact('spades'),
  H: handFact('hearts'),
  D: handFact('diamonds'),
  C: handFact('clubs'),
};

/** The context of thirteen cards, given as four 13-bit holdings (see `holdingMask`). */
export function holdingsContext(spades: number, hearts: number, diamonds: number, clubs: number): HandContext {
  const holdings = [holdingFor(spades), holdingFor(hearts), holdingFor(diamonds), holdingFor(clubs)] as const;
  const shape = shapeIndex(holdings[0].length, holdings[1].length, holdings[2].length);
  const hcp = holdings[0].hcp + holdings[1].hcp + holdings[2].hcp + holdings[3].hcp;
  const values: (number | boolean)[] = [];
  for (const fact of HAND_FACTS) {
    if (fact.of) values.push(fact.of(holdings));
    else if (fact.type === 'boolean') values.push(fact.least[shape] === 1);
    else values.push(fact.perHcp * hcp + (fact.least[shape] as number));
  }
  return new HandContext(HAND_FACTS, values);
}

export const handContext = (hand: Hand): HandContext =>
  holdingsContext(holdingMask(hand, 'S'), holdingMask(hand, 'H'), holdingMask(hand, 'D'), holdingMask(hand, 'C'));
