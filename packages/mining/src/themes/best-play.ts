import {
  afterMove,
  type Board,
  type Card,
  cardIndex,
  chooserOf,
  type Seat,
  type SeatView,
  seatView,
  sideOf,
} from '@tenace/domain';
import { baselineCard, isMaster, type Knowledge, knowledgeOf } from '@tenace/robots';
import { layoutOf, sharedSolver } from '@tenace/solver';

/** Among cards that take as many tricks, those that a person would think of come first. */
function inNaturalOrder(view: SeatView, known: Knowledge): Card[] {
  const winners = known.current.cards.length === 0 ? known.legal.filter((card) => isMaster(known, card)) : [];
  const lowestFirst = known.legal.toSorted((one, other) => (cardIndex(other) % 13) - (cardIndex(one) % 13));
  return [...new Set([baselineCard(view), ...winners, ...lowestFirst])];
}

/** The rest of a board's play, from `first` on, when all four see every card. `guess` is at declarer's total. */
export function bestPlay(start: Board, first: Card, guess?: number): Card[] {
  // What the solver learnt on another layout only slows it.
  sharedSolver().forget();
  let board = afterMove(start, first);
  let total: number | undefined;
  while (board.played.length < 52) {
    const view = seatView(board, chooserOf(board) as Seat);
    const known = knowledgeOf(view);
    const solver = sharedSolver().setUp(layoutOf(board.deal, known.contract, board.played));
    const won = known.won[sideOf(known.contract.declarer)];
    const toMover = (declarers: number): number =>
      known.declaring ? declarers - won : solver.tricksLeft - (declarers - won);
    if (total === undefined) {
      const tricks = solver.tricks(guess === undefined ? undefined : toMover(guess));
      total = won + (known.declaring ? tricks : solver.tricksLeft - tricks);
    }
    const need = toMover(total);
    const card = inNaturalOrder(view, known).find(
      (each, at, all) => at === all.length - 1 || solver.canTake(need, cardIndex(each)),
    );
    board = afterMove(board, card as Card);
  }
  return board.played.slice(start.played.length);
}
