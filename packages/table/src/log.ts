// A log has no limit, so it is read in pages, between which a store lets other work run.
import type { Board } from '@tenace/domain';
import { startBoard } from './board-history.ts';
import { type Action, afterAction, type Game, type GameHeader, type GameSettings, newGame } from './game.ts';
import type { GameStore } from './store.ts';

type Logs = Pick<GameStore, 'actionsSince'>;

const PAGE = 250;
/** The board in play is nearly always within it. */
const FIRST_PAGE_BACK = 80;

/** Practice goes on for as long as the person likes, and no board of it depends on another. */
export const isEndless = ({ mode, boardCount, movement }: GameSettings): boolean =>
  mode === 'practice' && boardCount === undefined && movement === undefined;

/** Gives `take` each action after the version `since`, up to the version `until`. */
export async function readLog(
  store: Logs,
  id: string,
  take: (action: Action) => void,
  since: number = 0,
  until: number = Infinity,
): Promise<void> {
  for (let version = since; version < until; version += PAGE) {
    const actions = await store.actionsSince(id, version, Math.min(PAGE, until - version));
    for (const action of actions) take(action);
    if (actions.length < PAGE) return;
  }
}

/** Asked of each board, latest first, and told how many it has now been asked of. */
export type FarEnough = (board: Board, count: number) => boolean;

/** The game as it stood at the last deal up to `version` that is far enough back, without the boards before that. */
export async function atDeal(store: Logs, header: GameHeader, version: number, isFarEnough: FarEnough): Promise<Game> {
  let count = 0;
  for (let end = version; end > 0; ) {
    const start = Math.max(0, end - (end === version ? FIRST_PAGE_BACK : PAGE));
    const actions = await store.actionsSince(header.id, start, end - start);
    for (const [index, action] of [...actions.entries()].reverse()) {
      if (action.kind !== 'deal' || !isFarEnough(action.board, ++count)) continue;
      const dealtAt = start + index + 1;
      const board = startBoard(action.board, header.settings.seat, dealtAt);
      return { ...newGame(header), ...board, version: dealtAt, heldSince: dealtAt };
    }
    end = start;
  }
  return newGame(header);
}

/** The game as it stood just before the first board that `game` holds, with the boards since one that is far enough back. */
export async function beforeHeld(store: Logs, game: Game, isFarEnough: FarEnough): Promise<Game> {
  const end = game.heldSince - 1;
  let before = await atDeal(store, game, end, isFarEnough);
  const take = (action: Action): void => {
    before = afterAction(before, action);
  };
  await readLog(store, game.id, take, before.version, end);
  return before;
}

export const joined = (before: Game, game: Game): Game => ({
  ...game,
  earlier: [...before.earlier, before.state, ...game.earlier],
  resultsTakenBack: [...before.resultsTakenBack, ...game.resultsTakenBack],
  heldSince: before.heldSince,
});
