// Games of any length, and files of them, made from a few boards that the Beginner robots have played.
import { allSteps, type Board, bySide, dealerOfBoard, seededRandom } from '@tenace/domain';
import { BaselineBotStrategy, playOut } from '@tenace/robots';
import { type Action, dealBoard, newGame } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { planReview } from '../../packages/app/src/coach/review-plan.ts';
import { COACH_VERSION } from '../../packages/app/src/coach/version.ts';
import type { StoredMistake, StoredPart } from '../../packages/app/src/ports/store.ts';
import type { Entry, SavedGame } from '../../packages/app/src/saved-games/entries.ts';
import { writingFile, writingLine } from '../../packages/app/src/saved-games/lines.ts';

const robots = bySide(() => new BaselineBotStrategy());

export const PLAYED: readonly Board[] = await Promise.all(
  Array.from({ length: 32 }, (_, index) =>
    playOut(dealBoard(index + 1, 1, seededRandom(1)), robots, { scoring: 'imps', seed: 1 }),
  ),
);

export const playedBoard = (board: number): Board => ({ ...(PLAYED[(board - 1) % PLAYED.length] as Board), board });

/** The dealer goes down in 7NT, so a rubber of these never ends. */
export const lostBoard = (board: number): Board => ({
  ...playedBoard(board),
  dealer: dealerOfBoard(board),
  vul: 'None',
  auction: ['7NT', 'Pass', 'Pass', 'Pass'],
  played: [],
  claimed: 0,
});

const dealt = ({ claimed: _, ...board }: Board): Board => ({ ...board, auction: [], played: [] });

const actionsOn = (board: Board): Action[] => [
  { kind: 'deal', board: dealt(board) },
  ...[...board.auction, ...board.played].map((move): Action => ({ kind: 'move', move })),
  ...(board.claimed === undefined ? [] : [{ kind: 'claim', tricks: board.claimed } as const]),
];

let gamesMade = 0;

/** Each board has its par, so that History sets no thread to work. */
export function gameOf(boards: readonly Board[], mode: 'practice' | 'rubber' = 'practice'): SavedGame {
  const time = new Date(Date.UTC(2026, 0, 1) + 1000 * gamesMade++).toISOString();
  return {
    id: newId(),
    created_at: time,
    updated_at: time,
    settings: { mode, seat: 'S', strategy: 'baseline', seed: 1, firstBoard: dealt(boards[0] as Board) },
    actions: boards.flatMap(actionsOn).slice(1),
    tables: [],
    pars: boards.map(({ board }) => ({ board, par: 0 })),
    mistakes: [],
  };
}

export const boardsTo = (count: number, boardAt: (board: number) => Board = playedBoard): Board[] =>
  Array.from({ length: count }, (_, index) => boardAt(index + 1));

/** The game with a review of each board, of about the usual size, and an error on each. */
export function reviewed(saved: SavedGame, boards: readonly Board[]): Entry[] {
  const game = newGame({ id: saved.id, player: '', settings: { ...saved.settings, systems: undefined } });
  const part = { names: { N: 'x'.repeat(300) } };
  const reviews = boards
    .flatMap((board) => planReview(game, { ...board, userPosition: 'S', assisted: false }).work)
    .map(({ id }): StoredPart => ({ id, coach_version: COACH_VERSION, part }));
  const verdict = { verdict: 'error', reason: 'x'.repeat(500), better: null, cost: 1, layouts: 1 } as const;
  const mistakes = boards.map(({ board, dealer, vul, auction, deal }): StoredMistake => {
    const decision = { ...verdict, step: 0, seat: 'S', card: 'S2', expected_tricks: 7, options: [] } as const;
    // An error is known by its deal and moves, and the deals come round again.
    const play = [deal.N[board % 13], deal.E[Math.floor(board / 13) % 13]].filter((card) => card !== undefined);
    const situation = {
      game_id: saved.id,
      board,
      user_position: 'S',
      dealer,
      vul,
    } as const;
    const mistake = {
      ...situation,
      auction: [...auction],
      play,
      mistake_id: '',
      hands: {},
      decision: { ...decision, options: [] },
    };
    return { mistake, coach_version: COACH_VERSION, created_at: saved.created_at };
  });
  return [{ game: { ...saved, mistakes } }, { reviews }];
}

export const fileOf = (entries: readonly Entry[]): Uint8Array<ArrayBuffer> =>
  allSteps(
    writingFile(
      entries.flatMap((entry) => allSteps(writingLine(entry))),
      new Date().toISOString(),
    ),
  );
