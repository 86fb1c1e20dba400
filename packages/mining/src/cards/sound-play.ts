import { type Board, type Card, cardIndex, chooserOf, type Seat, seatView, sideOf, tricksNeeded } from '@tenace/domain';
import { habitsOf, type Knowledge, knowledgeOf, signalsInPlaceOf } from '@tenace/robots';
import { layoutOf, type Solver, sharedSolver } from '@tenace/solver';

/** One turn to play a card. */
export interface CardTurn {
  readonly board: Board;
  readonly known: Knowledge;
  /** The legal cards, the most natural first. */
  readonly habits: readonly [Card, ...Card[]];
}

export function turnAt(board: Board): CardTurn {
  const view = seatView(board, chooserOf(board) as Seat);
  const known = knowledgeOf(view);
  // The habits leave out the lower of a defender's equal honours.
  const habits = new Set([...habitsOf(known, view).map(({ card }) => card), ...known.legal]);
  return { board, known, habits: [...habits] as [Card, ...Card[]] };
}

/** The tricks that the side on turn still needs to make the contract, or to beat it. */
export const tricksToFind = ({ contract, declaring, won, turn }: Knowledge): number =>
  (declaring ? tricksNeeded(contract) : 14 - tricksNeeded(contract)) - won[sideOf(turn)];

export const solverAt = ({ board, known }: CardTurn): Solver =>
  sharedSolver().setUp(layoutOf(board.deal, known.contract, board.played));

/** The card, or a true signal in its place that does as well as the cards lie. */
export function withSignal(turn: CardTurn, card: Card): Card {
  const signals = signalsInPlaceOf(turn.known, card).map((each) => each.card);
  if (signals.length === 0 || signals[0] === card) return card;
  const solver = solverAt(turn);
  const tricks = solver.tricks(tricksToFind(turn.known), cardIndex(card));
  return signals.find((each) => solver.canTake(tricks, cardIndex(each))) ?? card;
}

/** The most natural card that costs no trick as the cards lie. */
export function soundCard(turn: CardTurn): Card {
  if (turn.habits.length === 1) return turn.habits[0];
  const solver = solverAt(turn);
  const tricks = solver.tricks(tricksToFind(turn.known));
  return turn.habits.find((card) => solver.canTake(tricks, cardIndex(card))) as Card;
}
