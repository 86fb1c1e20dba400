// The solver's player never misguesses. This one must choose each later card without seeing the hidden hands.
import {
  afterMove,
  type Board,
  type BotRequest,
  bySeat,
  type Card,
  cardIndex,
  cardsIn,
  type Deal,
  FOUR,
  type Holdings,
  holdingAt,
  holdingOf,
  rankValue,
  remainingCards,
  type Seat,
  type Suit,
  seatIndex,
  seededRandom,
  sideOf,
  suitOf,
} from '@tenace/domain';
import { Dealer, equalsOf, Likelihood } from '@tenace/robots';
import { type Layout, layoutOf, sharedSolver } from '@tenace/solver';
import { type CardTurn, solverAt, soundCard, tricksToFind, turnAt } from './sound-play.ts';

/** Layouts imagined for each card. Later tricks are quicker to solve. */
const IMAGINED = { early: 10, later: 24, earlyTricks: 3 } as const;
const TEN = 10;

export const dealOf = (dealt: Holdings): Deal =>
  bySeat((seat) => FOUR.flatMap((suit) => cardsIn(suit, holdingAt(dealt, seatIndex(seat), suit))));

/** The most natural of the cards that fail on the fewest of the layouts. */
function safestCard({ known, habits }: CardTurn, layouts: readonly Layout[]): Card {
  const succeeds = (layout: Layout, card?: number): boolean =>
    sharedSolver().setUp(layout).canTake(tricksToFind(known), card);
  const distinct = habits.filter((card) => habits.find((each) => equalsOf(known, card).includes(each)) === card);
  let [best, fewest] = [habits[0], Infinity];
  for (const card of distinct) {
    let failures = 0;
    for (const layout of layouts) {
      if (!succeeds(layout, cardIndex(card)) && succeeds(layout) && ++failures === fewest) break;
    }
    if (failures < fewest) [best, fewest] = [card, failures];
    if (fewest === 0) break;
  }
  return best;
}

/** Whether East-West have an honour in the suit that North-South could finesse against. */
function holdsGuess(board: Board, suit: Suit): boolean {
  const ranksOf = (...seats: Seat[]): number[] =>
    seats.flatMap((seat) => holdingOf(remainingCards(board, seat), suit)).map(rankValue);
  const ours = ranksOf('N', 'S');
  const top = Math.max(...ranksOf('E', 'W'));
  return top > TEN && ours.includes(top - 1);
}

/** An opponent gives no guess away for nothing, by playing high in second hand or by a discard. */
function withGuile(turn: CardTurn): CardTurn {
  const { board, known, habits } = turn;
  const [led] = known.current.cards;
  const low = known.legal.at(-1) as Card;
  if (!led) return turn;
  if (suitOf(low) === suitOf(led))
    return known.current.cards.length === 1 ? { ...turn, habits: [low, ...habits] } : turn;
  const idle = habits.filter((card) => !holdsGuess(board, suitOf(card)));
  return { ...turn, habits: [...idle, ...habits] as [Card, ...Card[]] };
}

/** Plays on from one turn of South's, on any layout that fits it. The other three make no mistake. */
export class BlindPlay {
  readonly #start: Board;
  readonly #likelihood: Likelihood;
  readonly #random: () => number;

  constructor({ board, known }: CardTurn, request: BotRequest) {
    this.#start = board;
    this.#likelihood = new Likelihood(request, known);
    this.#random = seededRandom(request.seed);
  }

  /** Whether South, having played `card` on this deal, goes on to make the contract or to beat it. */
  succeeds(deal: Deal, card: Card): boolean {
    let board = afterMove({ ...this.#start, deal }, card);
    for (;;) {
      const turn = turnAt(board);
      const { known } = turn;
      const isOurs = sideOf(known.turn) === 'NS';
      const isSouths = isOurs && (known.declaring || known.turn === 'S');
      const need = tricksToFind(known);
      if (solverAt(turn).canTake(need) !== isOurs) return false;
      if ((isOurs && need <= 0) || known.finished.length === 12) return true;
      board = afterMove(board, isSouths ? this.#blindCard(turn) : soundCard(isOurs ? turn : withGuile(turn)));
    }
  }

  #blindCard(turn: CardTurn): Card {
    const { known, habits, board } = turn;
    if (equalsOf(known, habits[0]).length === habits.length) return habits[0];
    const dealer = new Dealer(known, (dealt) => this.#likelihood.outline(dealt), this.#random);
    const length = known.finished.length < IMAGINED.earlyTricks ? IMAGINED.early : IMAGINED.later;
    const layouts = Array.from({ length }, () => layoutOf(dealOf(dealer.next()), known.contract, board.played));
    return safestCard(turn, layouts);
  }
}
