import { holdsUnder } from '@tenace/bidding';
import { BUILT_IN_SYSTEMS } from '@tenace/domain';
import { boardOf, PART_NAMES, type Problem, packEntry, packProblem, partOf, problemId } from '@tenace/problems';
import { bothPlay } from './book.ts';
import type { Mined } from './mined.ts';
import { ratingOf } from './rating.ts';
import { ideaOf } from './themes/idea.ts';

/** A bidding problem has been confirmed in each of its systems. A card's holds wherever the auction means the same. */
function systemsFor(mined: Mined): readonly string[] {
  const { skill, systems } = mined;
  if (skill === 'bidding') return systems;
  const turn = { ...mined, hand: boardOf(mined).deal.S, calls: [] };
  return [
    ...new Set([
      ...systems,
      ...BUILT_IN_SYSTEMS.filter((each) => holdsUnder(bothPlay(each), bothPlay(systems[0] as string), turn)),
    ]),
  ];
}

function problemOf(mined: Mined): Problem {
  const { skill, deal, dealer, vul, auction, play, acceptable, natural, evidence, solvers } = mined;
  const problem = { skill, deal, dealer, vul, auction, play, systems: systemsFor(mined), acceptable, natural };
  return { ...problem, id: problemId(problem), rating: ratingOf(solvers), ...ideaOf(problem, evidence) };
}

/** One problem to a deal, the first found, in the order of the ids. */
export function problemsOf(records: readonly Mined[]): Problem[] {
  const byBoard = new Map(records.toReversed().map((mined) => [mined.board, mined]));
  const byId = new Map([...byBoard.values()].map(problemOf).map((problem) => [problem.id, problem]));
  return [...byId.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
}

const moduleOf = (lines: readonly string[]): string =>
  `// Written by \`npm run ship:problems\`.\nexport const LINES: string = \`\n${lines
    .map((line) => `${line.replace(/[\\`$]/g, '\\$&')}\n`)
    .join('')}\`;\n`;

/** The files of packages/problems/src/set: name to text. */
export function filesOf(problems: readonly Problem[]): Record<string, string> {
  const parts = PART_NAMES.map(
    (name) => [name, problems.filter(({ id }) => partOf(id) === name).map(packProblem)] as const,
  );
  const lists = [['entries', problems.map(packEntry)] as const, ...parts];
  return Object.fromEntries(lists.map(([name, lines]) => [`${name}.ts`, moduleOf(lines)]));
}
