import { Refused } from '@tenace/api';
import { type Board, mixSeed } from '@tenace/domain';
import { type GameSettings, systemSources } from '@tenace/table';
import { boardToDrill } from '../drills/dealing.ts';
import type { Services } from '../services.ts';
import { runWithin, type TimeLimit } from '../shared/time-limits.ts';

const SEARCH: TimeLimit = {
  ms: 60_000,
  refusal: () => new Refused('too-slow', 'Tenace is too busy to search for that deal. Please try again.'),
};

/** The board itself; or one of that number that suits the game's drill, or on which the topic that it practises comes up. */
export async function boardToPractise(services: Services, settings: GameSettings, board: Board): Promise<Board> {
  const { practise: topic, seat } = settings;
  if (!topic) return boardToDrill(services, settings, board);
  const job = {
    topic,
    seat,
    board: board.board,
    systems: systemSources(settings),
    seed: mixSeed(settings.seed ?? services.random(), board.board),
  };
  return runWithin(services.threads, 'findPracticeBoard', job, SEARCH);
}
