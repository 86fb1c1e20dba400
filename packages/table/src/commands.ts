import {
  type Call,
  type Card,
  phaseOf,
  type Random,
  type Refusal,
  type RefusalCode,
  refuse,
  type Seat,
  type Validation,
  validateCallRequest,
  validatePlayRequest,
} from '@tenace/domain';
import { dealBoard } from './dealer.ts';
import type { Action, Game } from './game.ts';

export type TableRefusal = Refusal<
  RefusalCode | 'stale-version' | 'board-not-over' | 'not-a-robot' | 'nothing-to-undo'
>;

/** Decides what someone's request does to the game as it stands. */
export type Command = (game: Game) => Action | TableRefusal;

const ifValid = (verdict: Validation, action: Action): Action | TableRefusal => (verdict.valid ? action : verdict);

export const makeCall =
  (call: Call): Command =>
  ({ state }) =>
    ifValid(validateCallRequest(state, call), { kind: 'move', move: call });

export const playCard =
  (position: Seat, card: Card): Command =>
  ({ state }) =>
    ifValid(validatePlayRequest(state, position, card), { kind: 'move', move: card });

export const nextBoard =
  (random: Random): Command =>
  ({ state, settings }) =>
    phaseOf(state) === 'finished'
      ? { kind: 'deal', board: dealBoard(state.board + 1, settings.seed, random) }
      : refuse('board-not-over', 'Finish this board before you deal the next.');

export const replayBoard: Command = ({ sitting }) =>
  sitting.decisions.length > 0
    ? { kind: 'replay' }
    : refuse('nothing-to-undo', 'You have not yet made a move on this board.');

export const staleVersion = (version: number): TableRefusal =>
  refuse('stale-version', `The game is not at version ${version}. Fetch its state and try again.`);
