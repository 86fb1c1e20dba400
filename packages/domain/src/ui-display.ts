import { contractOf } from './auction.ts';
import { phaseOf, resultOf, seatOnTurn } from './board.ts';
import type { Vulnerability } from './boards.ts';
import { displayOutcome, displaySigned } from './display.ts';
import { scoreFor } from './duplicate.ts';
import { type Position, SEAT_NAMES, SEATS, sideOf } from './seats.ts';
import {
  dummyOf,
  getControllablePositions,
  getPlayerRole,
  getVisibleHands,
  isDummyRevealed,
  isUserTurn,
  type OpenGameState,
  type PlayerRole,
} from './table-rules.ts';

/** Named as they are sent, in snake_case. */
export interface UiDisplayInfo {
  readonly visible_hands: Position[];
  readonly controllable_positions: Position[];
  readonly is_user_turn: boolean;
  readonly user_role: PlayerRole | null;
  readonly user_position: Position;
  readonly next_to_play: Position | null;
  readonly declarer: Position | null;
  readonly dummy: Position | null;
  readonly dummy_revealed: boolean;
  readonly display_message: string;
}

type DisplayedState = OpenGameState & { readonly vul: Vulnerability };

/** The score is that of the person's side. */
function resultMessage(state: DisplayedState): string {
  const result = resultOf(state);
  if (!result?.contract || result.tricks === null) return 'Passed out.';
  const score = scoreFor(sideOf(state.userPosition), result.scoreNS);
  return `${displayOutcome(result.contract, result.tricks)}, ${displaySigned(score)}`;
}

function displayMessage(state: DisplayedState): string {
  const turn = seatOnTurn(state);
  if (!turn) return resultMessage(state);
  const name = SEAT_NAMES[turn];
  if (phaseOf(state) === 'bidding') return isUserTurn(state) ? 'Your turn to call!' : `Waiting for ${name} to call.`;
  if (!isUserTurn(state)) return `Waiting for ${name} to ${state.played.length % 4 === 0 ? 'lead' : 'play'}.`;
  if (!isDummyRevealed(state)) return 'Your turn to make the opening lead!';
  if (turn === state.userPosition) return 'Your turn to play!';
  return `Your turn to play from ${turn === dummyOf(state) ? `dummy (${name})` : `${name}'s hand`}!`;
}

const inSeatOrder = (seats: ReadonlySet<Position>): Position[] => SEATS.filter((seat) => seats.has(seat));

export const getUiDisplayInfo = (state: DisplayedState): UiDisplayInfo => ({
  visible_hands: inSeatOrder(getVisibleHands(state)),
  controllable_positions: inSeatOrder(getControllablePositions(state)),
  is_user_turn: isUserTurn(state),
  user_role: getPlayerRole(state),
  user_position: state.userPosition,
  next_to_play: seatOnTurn(state),
  declarer: contractOf(state)?.declarer ?? null,
  dummy: dummyOf(state),
  dummy_revealed: isDummyRevealed(state),
  display_message: displayMessage(state),
});
