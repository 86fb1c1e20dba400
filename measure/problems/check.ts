// Counts the shipped problems, asks the Beginner each one, and weighs a seeded sample again on more layouts.
import { BUILT_IN_SYSTEMS, mixSeed, seededRandom } from '@tenace/domain';
import { baselineSolves, recheck } from '@tenace/mining';
import { loadProblems, type Problem, SKILLS } from '@tenace/problems';
import { program } from 'commander';
import { wholeNumber } from './options.ts';

const TIMES_THE_LAYOUTS = 4;
const LEAST = { kept: 0.98, failedByBaseline: 0.6 } as const;

const { sample, seed } = program
  .name('npm run check:problems --')
  .option('--sample <count>', 'how many problems to weigh again', wholeNumber, 200)
  .option('--seed <number>', 'picks the sample and its layouts', wholeNumber, 1)
  .parse()
  .opts<{ sample: number; seed: number }>();

const share = (part: number, whole: number): string => `${part} of ${whole} (${((100 * part) / whole).toFixed(1)}%)`;

const problems = await loadProblems();
const failed = new Set(problems.filter((problem) => !baselineSolves(problem)));
const summaryOf = (group: readonly Problem[]): Record<string, number> => ({
  problems: group.length,
  ...Object.fromEntries(BUILT_IN_SYSTEMS.map((id) => [id, group.filter(({ systems }) => systems.includes(id)).length])),
  'with a theme': group.filter(({ theme }) => theme).length,
  'baseline fails': group.filter((problem) => failed.has(problem)).length,
  'mean rating': Math.round(group.reduce((sum, { rating }) => sum + rating, 0) / group.length),
});
const groups = SKILLS.map((skill) => [skill, summaryOf(problems.filter((problem) => problem.skill === skill))]);
console.table({ ...Object.fromEntries(groups), all: summaryOf(problems) });
console.log(`The baseline robot fails ${share(failed.size, problems.length)}.`);

// A problem's place does not depend on the others, so most of the sample stays when the set changes a little.
const placeOf = ({ id }: Problem): number => seededRandom(mixSeed(seed, id))();
const places = new Map(problems.map((problem) => [problem, placeOf(problem)]));
const chosen = [...places]
  .sort(([, one], [, other]) => one - other)
  .slice(0, sample)
  .map(([problem]) => problem);
let kept = 0;
for (const problem of chosen) {
  const { best, isKept } = recheck(problem, mixSeed(seed, problem.id), TIMES_THE_LAYOUTS);
  if (isKept) kept++;
  else console.log(`${problem.id} (${problem.skill}): ${best} is now best; accepted: ${problem.acceptable.join(' ')}`);
}
if (sample > 0)
  console.log(`${share(kept, chosen.length)} keep their answer on ${TIMES_THE_LAYOUTS} times the layouts.`);
process.exitCode = Number(kept < LEAST.kept * chosen.length || failed.size < LEAST.failedByBaseline * problems.length);
