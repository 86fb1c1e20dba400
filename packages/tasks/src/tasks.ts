import { explainRobotCalls, hintCall, hintCard, judgeClaim, reviewCall, reviewCard, valuePlay } from '@tenace/coach';
import { type GameState, unlosableTricks } from '@tenace/domain';
import { baselineCard, expertCard, JUDGING_LEVELS, mctsCard, playOtherTable } from '@tenace/robots';
import { type Limit, solveCards, solvePlay, solveTable } from '@tenace/solver';
import { BIDDING_QUESTIONS, findPracticeBoard, trySystem } from './bidding-tasks.ts';
import { callSearch } from './call-search.ts';
import { cardSearch } from './card-search.ts';
import { countHands } from './count-hands.ts';
import { courseLesson } from './course-lesson.ts';
import { drillBoard, drillMove } from './drills.ts';
import { holdingSystems } from './holding-systems.ts';
import { hardParScore, parScore } from './par-score.ts';

/**
 * The work that a thread can do. Inputs and outputs are copied between threads, so they are plain data.
 * A task should heed `limit`: one that does not loses its thread when it is aborted.
 */
export const TASKS = {
  solveTable,
  solveCards,
  solvePlay,
  parScore,
  hardParScore,
  ...BIDDING_QUESTIONS,
  trySystem,
  findPracticeBoard,
  courseLesson,
  holdingSystems,
  playOtherTable,
  drillBoard,
  drillMove,
  judgeClaim,
  unlosableTricks: (state: GameState): number => unlosableTricks(state, state.userPosition),
  hintCall,
  hintCard,
  countHands,
  reviewCall,
  explainRobotCalls,
  reviewCard,
  valuePlay,
  mctsCall: callSearch(JUDGING_LEVELS.mcts),
  expertCall: callSearch(JUDGING_LEVELS.expert),
  baselineCard: cardSearch(baselineCard),
  mctsCard: cardSearch(mctsCard),
  expertCard: cardSearch(expertCard),
} satisfies Record<string, (input: never, limit: Limit) => unknown>;

export type TaskName = keyof typeof TASKS;
export type TaskInput<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<(typeof TASKS)[Name]>>;
