import {
  type Contract,
  contractOf,
  type GameState,
  getPlayerRole,
  phaseOf,
  progressOf,
  refuse,
  sideOf,
} from '@tenace/domain';
import { type Command, QUESTION_OPEN, type TableRefusal } from './commands.ts';
import type { Game } from './game.ts';
import { isQuestionOpen } from './lesson.ts';

function refusalOutOfPlay(state: GameState): TableRefusal | null {
  const phase = phaseOf(state);
  if (phase === 'bidding') return refuse('auction-not-over', 'The play has not begun.');
  if (phase === 'finished') return refuse('board-over', 'The board is over.');
  return state.handedOver ? refuse('handed-over', 'The robots are already finishing this board.') : null;
}

/** A ruling on a claim, or the robots' play, would give a problem's answer away. */
const refusalToEndPlay = ({ settings, state }: Game): TableRefusal | null =>
  settings.lesson?.problem && isQuestionOpen(settings, state) ? QUESTION_OPEN : refusalOutOfPlay(state);

/**
 * Ends the play with `tricks` more for the person's side (Law 68), or with the `unlosable` ones if those are more (Law 71).
 * Whether those claimed are there is for the judge to say.
 */
export const claimTricks =
  (tricks: number, unlosable: number = 0): Command =>
  (game) => {
    const refusal = refusalToEndPlay(game);
    if (refusal) return refusal;
    const { state } = game;
    if (state.endings) return refuse('lead-due', 'This board ends with your lead, so there is nothing to claim.');
    const contract = contractOf(state) as Contract;
    const { finished, won } = progressOf(contract, state.played);
    const left = 13 - finished.length;
    if (tricks > left) return refuse('too-many-tricks', `You cannot claim ${tricks} tricks with ${left} left to play.`);
    const ours = Math.max(tricks, unlosable);
    const declarers = getPlayerRole(state) === 'defender' ? left - ours : ours;
    const restored = ours > tricks ? { restored: ours - tricks } : {};
    return { kind: 'claim', tricks: won[sideOf(contract.declarer)] + declarers, ...restored };
  };

export const handOver: Command = (game) => refusalToEndPlay(game) ?? { kind: 'hand-over' };

export const hurry: Command = ({ state }) => {
  if (!state.handedOver) return refuse('not-a-robot', 'The robots have not been asked to finish this board.');
  return refusalOutOfPlay({ ...state, handedOver: state.hurried === true }) ?? { kind: 'hurry' };
};
