import { contractOf, validateCall } from './auction.ts';
import { type Board, type OpenBoard, phaseOf, seatOnTurn, validateMove } from './board.ts';
import type { Call } from './calls.ts';
import type { Card } from './cards.ts';
import { refuse, VALID, type Validation } from './refusal.ts';
import { getPartner, type Position, SEAT_NAMES, SEATS, sideOf } from './seats.ts';

// The one authority on who sees, who controls and whose turn it is. The Laws apply with one change: the person is
// never a passive dummy, so when their side declares they play both its hands.

/** A board, and where the person sits. */
export interface GameState extends Board {
  readonly userPosition: Position;
  /** The person has asked the robots to play the rest of their cards. */
  readonly handedOver?: boolean;
}

/** The table rules never depend on the cards, so the page can ask them too. */
export type OpenGameState = OpenBoard & Pick<GameState, 'userPosition' | 'handedOver'>;

export const PLAYER_ROLES = ['declarer', 'dummy', 'defender'] as const;
export type PlayerRole = (typeof PLAYER_ROLES)[number];

/** Null until there is a contract. */
export function getPlayerRole(state: OpenGameState, position: Position = state.userPosition): PlayerRole | null {
  const contract = contractOf(state);
  if (!contract) return null;
  if (position === contract.declarer) return 'declarer';
  return sideOf(position) === sideOf(contract.declarer) ? 'dummy' : 'defender';
}

export function dummyOf(board: OpenBoard): Position | null {
  const contract = contractOf(board);
  return contract && getPartner(contract.declarer);
}

/** Law 41D: dummy appears after the opening lead. */
export const isDummyRevealed = (board: OpenBoard): boolean => board.played.length > 0;

/** The hand that the person sees and plays, beside their own, when their side declares. */
const partnersHand = (state: OpenGameState): Position[] =>
  isDummyRevealed(state) && getPlayerRole(state) !== 'defender' ? [getPartner(state.userPosition)] : [];

export function getVisibleHands(state: OpenGameState): Set<Position> {
  if (phaseOf(state) === 'finished') return new Set(SEATS);
  const visible = new Set([state.userPosition, ...partnersHand(state)]);
  const dummy = dummyOf(state);
  return dummy && isDummyRevealed(state) ? visible.add(dummy) : visible;
}

export function getControllablePositions(state: OpenGameState): Set<Position> {
  const phase = phaseOf(state);
  const awaitingLead = phase === 'play' && !isDummyRevealed(state) && getPlayerRole(state) !== 'defender';
  return new Set(
    phase === 'finished' || awaitingLead || state.handedOver ? [] : [state.userPosition, ...partnersHand(state)],
  );
}

export function isUserTurn(state: OpenGameState): boolean {
  const turn = seatOnTurn(state);
  return turn !== null && getControllablePositions(state).has(turn);
}

export const isRobotTurn = (state: OpenGameState): boolean => phaseOf(state) !== 'finished' && !isUserTurn(state);

/** Whether a robot makes this seat's moves at the present stage, on turn or not. */
export const isRobotSeat = (state: OpenGameState, position: Position): boolean =>
  state.handedOver === true ||
  (position !== state.userPosition &&
    (position !== getPartner(state.userPosition) || (getPlayerRole(state) ?? 'defender') === 'defender'));

/** Whether the person may now play from `position`, and, when it is given, that card. */
export function validatePlayRequest(state: GameState, position: Position, card?: Card): Validation {
  const name = SEAT_NAMES[position];
  const turn = seatOnTurn(state);
  if (!turn) return refuse('board-over', 'The board is over.');
  if (!getControllablePositions(state).has(position)) {
    const reason = isRobotSeat(state, position) ? 'a robot plays that hand' : 'the opening lead has not been made';
    return refuse('not-your-seat', `You cannot play ${name}'s cards: ${reason}.`);
  }
  if (phaseOf(state) === 'bidding')
    return refuse('auction-not-over', 'No card can be played until the auction is over.');
  if (turn !== position) return refuse('not-your-turn', `It is ${SEAT_NAMES[turn]}'s turn to play, not ${name}'s.`);
  return card ? validateMove(state, card) : VALID;
}

/** Whether the person may now make this call. */
export function validateCallRequest(state: OpenGameState, call: Call): Validation {
  const turn = phaseOf(state) === 'bidding' ? seatOnTurn(state) : null;
  if (turn && turn !== state.userPosition) return refuse('not-your-turn', `It is ${SEAT_NAMES[turn]}'s turn to call.`);
  return validateCall(state.auction, call);
}
