// A record is reviewed by starting a practice game from it, already finished. That is not the person's own play,
// and nor is a teacher's trial of a lesson. A problem is known by its attempt, and is not listed as a game.
import type { GameSummary } from '@tenace/api';
import { finishedBoardsOf, type Game, type TableState } from '@tenace/table';
import { isPlayedElsewhere } from '../results/board-notes.ts';

export const isOwnPlay = ({ mode, phase, version, lesson }: Omit<GameSummary, 'updated_at'>): boolean =>
  !lesson?.editor && !lesson?.problem && (mode !== 'practice' || phase !== 'finished' || version > 0);

export const boardsPlayed = (game: Game): TableState[] =>
  finishedBoardsOf(game).filter((board) => game.settings.mode !== 'practice' || !isPlayedElsewhere(game, board));
