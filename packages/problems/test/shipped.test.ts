import { BUILT_IN_SYSTEMS, chooserOf, contractOf, legalMovesIn, seatView, validateMove } from '@tenace/domain';
import { equalsOf, knowledgeOf } from '@tenace/robots';
import { expect, it } from 'vitest';
import {
  boardOf,
  listProblems,
  loadProblem,
  loadProblems,
  packEntry,
  packProblem,
  problemId,
  unpackEntry,
  unpackProblem,
} from '../src/index.ts';

const problems = await loadProblems();

const skillOf = (board) => {
  const contract = contractOf(board);
  if (!contract) return 'bidding';
  return contract.declarer === 'S' ? 'declarer' : board.played.length > 0 ? 'defence' : 'lead';
};

it('loads a problem by its id, and nothing for an id that is not shipped', async () => {
  const [entry] = await listProblems();
  expect(await loadProblem(entry.id)).toMatchObject(entry);
  expect(await loadProblem('constructor')).toBeUndefined();
  expect(await loadProblem('')).toBeUndefined();
});

it('unpacks what it packed', () => {
  for (const problem of problems.slice(0, 50))
    expect(unpackProblem(unpackEntry(packEntry(problem)), [packProblem(problem)])).toEqual(problem);
});

it('has one problem to a deal, named by its position', () => {
  const hands = problems.map(({ deal }) => deal.slice(2).split(' ').sort().join());
  expect(new Set(hands).size).toBe(problems.length);
  expect(problems.map(({ id }) => id)).toEqual(problems.map(problemId));
});

it("sets each at a turn of South's that legal moves lead to", () => {
  for (const problem of problems) {
    const board = boardOf(problem);
    expect([chooserOf(board), skillOf(board)], problem.id).toEqual(['S', problem.skill]);
    const isLegal = (card, at) => validateMove({ ...board, played: board.played.slice(0, at) }, card).valid;
    expect(board.played.every(isLegal), problem.id).toBe(true);
    expect(BUILT_IN_SYSTEMS).toEqual(expect.arrayContaining(problem.systems));
  }
});

it('accepts legal moves only, with all their equals, and never the natural one', () => {
  for (const problem of problems) {
    const { id, skill, acceptable, natural } = problem;
    const view = seatView(boardOf(problem), 'S');
    expect(legalMovesIn(view), id).toEqual(expect.arrayContaining([...acceptable, natural]));
    expect(acceptable, id).not.toContain(natural);
    if (skill === 'bidding') continue;
    const known = knowledgeOf(view);
    expect(acceptable, id).toEqual(expect.arrayContaining(acceptable.flatMap((card) => equalsOf(known, card))));
  }
});
