import { Refused } from '@tenace/api';
import { type Board, mixSeed } from '@tenace/domain';
import { type GameSettings, systemSources } from '@tenace/table';
import type { Services } from '../services.ts';
import { runWithin, type TimeLimit } from '../shared/time-limits.ts';

const SEARCH: TimeLimit = {
  ms: 60_000,
  refusal: () => new Refused('too-slow', 'Tenace is too busy to search for that deal. Please try again.'),
};

/** The board itself; or, in a game that practises a topic, one of that number on which the topic comes up. */
export async function boardToPractise(
  { threads, random }: Services,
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
  return runWithin(threads, 'findPracticeBoard', job, SEARCH);
}
