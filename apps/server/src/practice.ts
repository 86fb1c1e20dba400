import { type Board, mixSeed } from '@tenace/domain';
import { type GameSettings, systemSources } from '@tenace/table';
import type { Services } from './services.ts';

const LONGEST_SEARCH_MS = 30_000;

/** The board itself; or, in a game that practises a topic, one of that number on which the topic comes up. */
export async function boardToPractise(
  { pool, random }: Services,
  settings: GameSettings,
  board: Board,
): Promise<Board> {
  const { practise: topic, seat } = settings;
  if (!topic) return board;
  const job = {
    topic,
    seat,
    board: board.board,
    systems: systemSources(settings),
    seed: mixSeed(settings.seed ?? random(), board.board),
  };
  return pool.run('findPracticeBoard', job, { signal: AbortSignal.timeout(LONGEST_SEARCH_MS) });
}
