// A record is reviewed by starting a practice game from it, already finished. That is not the person's own play.
import type { GameSummary } from '@tenace/api';
import { finishedBoardsOf, type Game, type TableState } from '@tenace/table';
import { isPlayedElsewhere } from '../results/board-notes.ts';
import type { Context } from '../services.ts';

const isOnlyARecord = ({ mode, phase, version }: GameSummary): boolean =>
  mode === 'practice' && phase === 'finished' && version === 0;

/** The caller's games, last played first. */
export async function gamesPlayed({ caller, store }: Context): Promise<GameSummary[]> {
  const player = await caller.player();
  return player ? (await store.games.summariesOf(player)).filter((game) => !isOnlyARecord(game)) : [];
}

export const boardsPlayed = (game: Game): TableState[] =>
  finishedBoardsOf(game).filter((board) => game.settings.mode !== 'practice' || !isPlayedElsewhere(game, board));
