import {
  type Board,
  contractOf,
  formatDeal,
  InputError,
  parseBoard,
  phaseOf,
  progressOf,
  type Steps,
  sideOf,
  validateMove,
} from '@tenace/domain';
import { checkScript } from '@tenace/lessons';
import { type Action, afterAction, type Game, handOver, hurry, isGameOver, newGame, takeHint } from '@tenace/table';
import type { SavedGame } from './entries.ts';

/** Some three hundred replays. Each one costs more to open than the last. */
const MOST_ACTIONS_ON_A_BOARD = 20_000;

function allowsClaim(board: Board, tricks: number): boolean {
  const contract = contractOf(board);
  if (!contract || phaseOf(board) !== 'play') return false;
  const { won, finished } = progressOf(contract, board.played);
  const least = won[sideOf(contract.declarer)];
  return tricks >= least && tricks <= least + 13 - finished.length;
}

function passes(check: () => unknown): boolean {
  try {
    check();
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const isLawful = ({ claimed, ...board }: Board): boolean =>
  passes(() => parseBoard({ ...board, deal: formatDeal(board.deal), play: board.played })) &&
  (claimed === undefined || allowsClaim(board, claimed));

function allows(game: Game, action: Action): boolean {
  switch (action.kind) {
    case 'move':
      return validateMove(game.state, action.move).valid;
    case 'claim':
      return allowsClaim(game.state, action.tricks);
    case 'hand-over':
      return !('valid' in handOver(game));
    case 'hurry':
      return !('valid' in hurry(game));
    case 'hint':
      return !('valid' in takeHint(game));
    case 'undo':
    case 'replay':
      return game.history.decisions.length > 0;
    case 'deal':
      return phaseOf(game.state) === 'finished' && !isGameOver(game) && isLawful(action.board);
  }
}

/** The game that a file's log leads to, without its systems; null if the log could not have been played. */
export function* replaying({ id, settings, actions }: SavedGame, onEach: (game: Game) => void): Steps<Game | null> {
  if (![settings.firstBoard, ...(settings.movement ?? []).map(({ board }) => board)].every(isLawful)) return null;
  for (const script of settings.lesson?.boards ?? []) {
    if (!passes(() => checkScript(script))) return null;
    yield;
  }
  let game = newGame({ id, player: '', settings: { ...settings, systems: undefined } });
  let dealtAt = 0;
  for (const action of actions) {
    if (!allows(game, action) || game.version - dealtAt > MOST_ACTIONS_ON_A_BOARD) return null;
    game = afterAction(game, action);
    if (action.kind === 'deal') dealtAt = game.version;
    onEach(game);
    yield;
  }
  return game;
}
