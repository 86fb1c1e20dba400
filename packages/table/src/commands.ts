import {
  type Call,
  type Card,
  isUserTurn,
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
import type { Action, Game } from './game.ts';
import { isQuestionOpen } from './lesson.ts';
import { followingBoard, isGameOver } from './modes.ts';

export type TableRefusal = Refusal<
  | RefusalCode
  | 'stale-version'
  | 'board-not-over'
  | 'game-over'
  | 'not-a-robot'
  | 'nothing-to-undo'
  | 'too-many-tricks'
  | 'handed-over'
  | 'lead-due'
  | 'question-open'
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
  (game) => {
    if (phaseOf(game.state) !== 'finished')
      return refuse('board-not-over', 'Finish this board before you deal the next.');
    if (isGameOver(game)) return refuse('game-over', 'That was the last board, and the game is over. Start a new one.');
    return { kind: 'deal', board: followingBoard(game, random) };
  };

/** Others' scores depend on a day's boards, so there the first attempt is the only one. */
export const refusalToTakeBack = ({ settings }: Game): TableRefusal | undefined =>
  settings.daily && refuse('nothing-to-undo', "On the day's boards, a call or a card cannot be taken back.");

export const replayBoard: Command = (game) =>
  refusalToTakeBack(game) ??
  (game.history.decisions.length > 0
    ? { kind: 'replay' }
    : refuse('nothing-to-undo', 'You have not yet made a move on this board.'));

export const QUESTION_OPEN: TableRefusal = refuse('question-open', 'Answer the question first.');

/** Notes that the person has been told what to call or play. */
export const takeHint: Command = ({ settings, state }) => {
  if (isQuestionOpen(settings, state)) return QUESTION_OPEN;
  if (phaseOf(state) === 'finished') return refuse('board-over', 'The board is over.');
  return isUserTurn(state) ? { kind: 'hint' } : refuse('not-your-turn', 'Ask for a hint when it is your turn.');
};

export const staleVersion = (version: number): TableRefusal =>
  refuse('stale-version', `The game is not at version ${version}. Fetch its state and try again.`);
