import { chooseCall } from '@tenace/bidding';
import type { Board, BotRequest, Move } from '@tenace/domain';
import { boardOf, type Skill } from '@tenace/problems';
import { baselineCard, expertChoice, JUDGING_LEVELS, judgeCall, mctsCard, systemsOf } from '@tenace/robots';
import { positionOf, requestAt } from './boards.ts';
import type { Mined, Solvers } from './mined.ts';
import type { Unexplained } from './themes/evidence.ts';

type Level = keyof Solvers;

/** No person has been measured against these: they only put the robots in order on Glicko-2's scale. */
const RATINGS: Solvers = { baseline: 1100, mcts: 1500, expert: 1900 };
/** Each try is given so few layouts that a problem which needs a rare one is missed. */
const TRIES: Readonly<Record<Level, readonly number[]>> = { baseline: [1], mcts: [7, 16, 32], expert: [3, 6] };
/** How many games each level's result counts as, beside one draw with the middle level. */
const GAMES = 2;
const STEP = 10;

const LEVELS = Object.keys(RATINGS) as Level[];

export function moveOf(level: Level, request: BotRequest, isCall: boolean): Move {
  if (level === 'baseline')
    return isCall ? chooseCall(systemsOf(request), request, request.hand).call : baselineCard(request);
  if (!isCall) return level === 'mcts' ? mctsCard(request) : expertChoice(request).card;
  return judgeCall({ ...request, samples: JUDGING_LEVELS[level].layouts }, JUDGING_LEVELS[level]).chosen.call;
}

function solversOf(problem: Unexplained): Solvers {
  const isCall = problem.skill === 'bidding';
  const shareOf = (level: Level): number => {
    const tries = TRIES[level].slice(0, isCall ? 1 : undefined);
    const solved = tries.filter((samples) => {
      const request = requestAt(boardOf(problem), problem.systems[0] as string, `rating ${samples}`);
      return problem.acceptable.includes(moveOf(level, { ...request, samples }, isCall));
    });
    return solved.length / tries.length;
  };
  return { baseline: shareOf('baseline'), mcts: shareOf('mcts'), expert: shareOf('expert') };
}

/** The record of a confirmed problem, once the robots have tried it. */
export function rated(
  skill: Skill,
  board: Board,
  answer: Pick<Mined, 'systems' | 'acceptable' | 'natural' | 'evidence'>,
): Mined {
  const problem = { ...positionOf(skill, board), ...answer };
  return { ...problem, board: board.board, solvers: solversOf(problem) };
}

/** The rating at which the robots would be expected to solve it as often as they did. */
export function ratingOf(solvers: Solvers): number {
  const surplus = (rating: number, player: number, score: number): number =>
    1 / (1 + 10 ** ((rating - player) / 400)) - score;
  const surplusAt = (rating: number): number =>
    LEVELS.reduce(
      (sum, level) => sum + GAMES * surplus(rating, RATINGS[level], solvers[level]),
      surplus(rating, RATINGS.mcts, 0.5),
    );
  let rating = 0;
  while (surplusAt(rating) > 0) rating += STEP;
  return rating;
}
