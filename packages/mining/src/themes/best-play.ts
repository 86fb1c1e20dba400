import {
  afterMove,
  type Board,
  type Card,
  type Contract,
  cardIndex,
  chooserOf,
  contractOf,
  legalCards,
  progressOf,
  rankValue,
  type Seat,
  seatView,
  sideOf,
} from '@tenace/domain';
import { baselineCard, isMaster, knowledgeOf } from '@tenace/robots';
import { layoutOf, sharedSolver } from '@tenace/solver';

/** Of the cards that lose nothing, the one that a person would think of first. */
function plainest(board: Board, losesNothing: (card: Card) => boolean): Card {
  const view = seatView(board, chooserOf(board) as Seat);
  const habit = baselineCard(view);
  if (losesNothing(habit)) return habit;
  const known = knowledgeOf(view);
  const winners = known.current.cards.length === 0 ? known.legal.filter((card) => isMaster(known, card)) : [];
  const lowestFirst = known.legal.toSorted((one, other) => rankValue(one) - rankValue(other));
  return [...winners, ...lowestFirst].find(losesNothing) as Card;
}

/** The rest of a board's play, from `first` on, when all four see every card. `guess` is at declarer's total. */
export function bestPlay(start: Board, first: Card, guess?: number): Card[] {
  const contract = contractOf(start) as Contract;
  const declaring = sideOf(contract.declarer);
  // What the solver learnt on another layout only slows it.
  sharedSolver().forget();
  let board = afterMove(start, first);
  let total: number | undefined;
  while (board.played.length < 52) {
    const [only, ...others] = legalCards(board);
    if (others.length === 0) {
      board = afterMove(board, only as Card);
      continue;
    }
    const { won, turn } = progressOf(contract, board.played);
    const solver = sharedSolver().setUp(layoutOf(board.deal, contract, board.played));
    /** Turns declarer's future tricks into those of the side on turn, and back. */
    const flipped = (tricks: number): number => (sideOf(turn) === declaring ? tricks : solver.tricksLeft - tricks);
    total ??= won[declaring] + flipped(solver.tricks(guess && flipped(guess - won[declaring])));
    const need = flipped(total - won[declaring]);
    board = afterMove(
      board,
      plainest(board, (card) => solver.canTake(need, cardIndex(card))),
    );
  }
  return board.played.slice(start.played.length);
}
