import {
  type Card,
  checkDeal,
  checkPlay,
  type Deal,
  PACK,
  type PlayTerms,
  progressOf,
  type Side,
  sideOf,
} from '@tenace/domain';
import { layoutOf } from './layout.ts';
import type { Limit } from './limit.ts';
import { type Solver, sharedSolver } from './solver.ts';

/** A board at any point of its play. Its values are totals for the whole board, tricks already won included. */
export interface PlayPosition extends PlayTerms {
  /** All 52 cards, as dealt. */
  readonly deal: Deal;
  /** In the order played. */
  readonly played: readonly Card[];
}

export type CardValues = Partial<Record<Card, number>>;

/** The solver counts the future tricks of the side on turn; these convert to and from declarer's total. */
interface Question {
  readonly solver: Solver;
  readonly declarerOnTurn: boolean;
  toTotal(tricks: number): number;
  fromTotal(total: number): number;
}

/** Throws an InputError for a bad deal or an illegal play. */
export function checkPosition(position: PlayPosition): PlayPosition {
  checkPlay(checkDeal(position.deal), position, position.played);
  return position;
}

function ask(position: PlayPosition, limit?: Limit): Question {
  const solver = sharedSolver().setUp(layoutOf(position.deal, position, position.played), limit);
  const { won, turn } = progressOf(position, position.played);
  const declaring = sideOf(position.declarer);
  const declarerOnTurn = sideOf(turn) === declaring;
  const least = won[declaring];
  const most = least + solver.tricksLeft;
  return {
    solver,
    declarerOnTurn,
    toTotal: (tricks) => (declarerOnTurn ? least + tricks : most - tricks),
    fromTotal: (total) => (declarerOnTurn ? total - least : most - total),
  };
}

/** Declarer's total with best play by both sides. */
export function solvePosition(position: PlayPosition, limit?: Limit): number {
  const { solver, toTotal } = ask(checkPosition(position), limit);
  return toTotal(solver.tricks());
}

/** Declarer's total after each legal card of the hand on turn. */
export function solveCards(position: PlayPosition, limit?: Limit): CardValues {
  const { solver, toTotal } = ask(checkPosition(position), limit);
  const cards = solver.legalCards();
  return Object.fromEntries(
    solver.cardValues(cards).map((tricks, index) => [PACK[cards[index] as number], toTotal(tricks)]),
  );
}

/** Can `side` finish with at least `tricks`? This is quicker than counting them. */
export function canTake(position: PlayPosition, side: Side, tricks: number, limit?: Limit): boolean {
  const { solver, declarerOnTurn, fromTotal } = ask(checkPosition(position), limit);
  const declarerTakes = (total: number): boolean =>
    declarerOnTurn ? solver.canTake(fromTotal(total)) : !solver.canTake(fromTotal(total - 1));
  const need = Math.max(0, Math.min(14, Math.ceil(tricks)));
  return side === sideOf(position.declarer) ? declarerTakes(need) : !declarerTakes(14 - need);
}

/** Declarer's total before the opening lead, and then after each card played. */
export function solvePlay(position: PlayPosition, limit?: Limit): number[] {
  checkPosition(position);
  const totals: number[] = [];
  for (let count = 0; count <= position.played.length; count++) {
    const { solver, toTotal, fromTotal } = ask({ ...position, played: position.played.slice(0, count) }, limit);
    totals.push(toTotal(solver.tricks(fromTotal(totals.at(-1) ?? 8))));
  }
  return totals;
}
