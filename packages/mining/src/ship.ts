import { holdsUnder } from '@tenace/bidding';
import { BUILT_IN_SYSTEMS, formatHand, parseDeal } from '@tenace/domain';
import {
  boardOf,
  PART_NAMES,
  type Position,
  type Problem,
  packEntry,
  packProblem,
  partOf,
  problemId,
} from '@tenace/problems';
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

/** The same whichever hand sits South. */
const handsOf = ({ deal }: Position): string => Object.values(parseDeal(deal)).map(formatHand).sort().join();

/**
 * The problems of `set` with those of the records, in the order of the ids. A record takes the place of a problem with
 * its id. Otherwise a deal keeps its first problem.
 */
export function withRecords(set: readonly Problem[], records: readonly Mined[]): Problem[] {
  const byDeal = new Map(set.map((problem) => [handsOf(problem), problem]));
  const ids = new Set(set.map(({ id }) => id));
  for (const mined of records) {
    const [id, held] = [problemId(mined), byDeal.get(handsOf(mined))];
    if (held ? held.id !== id : ids.has(id)) continue;
    byDeal.set(handsOf(mined), problemOf(mined));
    ids.add(id);
  }
  return [...byDeal.values()].sort((one, other) => (one.id < other.id ? -1 : 1));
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
