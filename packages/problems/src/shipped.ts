import { type ProblemEntry, partOf, unpackEntry, unpackProblem } from './packing.ts';
import type { Problem } from './problem.ts';

type Load = () => Promise<{ readonly LINES: string }>;

/** Each is written out, so that a bundler makes a file of it. */
const PARTS: Readonly<Record<string, Load>> = {
  0: () => import('./set/0.ts'),
  1: () => import('./set/1.ts'),
  2: () => import('./set/2.ts'),
  3: () => import('./set/3.ts'),
  4: () => import('./set/4.ts'),
  5: () => import('./set/5.ts'),
  6: () => import('./set/6.ts'),
  7: () => import('./set/7.ts'),
  8: () => import('./set/8.ts'),
  9: () => import('./set/9.ts'),
  a: () => import('./set/a.ts'),
  b: () => import('./set/b.ts'),
  c: () => import('./set/c.ts'),
  d: () => import('./set/d.ts'),
  e: () => import('./set/e.ts'),
  f: () => import('./set/f.ts'),
};

export const PART_NAMES: readonly string[] = Object.keys(PARTS);

const linesOf = async (load: Load): Promise<string[]> => (await load()).LINES.split('\n').filter(Boolean);

let entries: readonly ProblemEntry[] | undefined;

/** Every shipped problem, in the order of the ids. */
export async function listProblems(): Promise<readonly ProblemEntry[]> {
  entries ??= (await linesOf(() => import('./set/entries.ts'))).map(unpackEntry);
  return entries;
}

const problemFor = async (entry: ProblemEntry): Promise<Problem> =>
  unpackProblem(entry, await linesOf(PARTS[partOf(entry.id)] as Load));

/** A problem that one release ships may be gone from the next. */
export async function loadProblem(id: string): Promise<Problem | undefined> {
  const entry = (await listProblems()).find((each) => each.id === id);
  return entry && problemFor(entry);
}

export const loadProblems = async (): Promise<Problem[]> => Promise.all((await listProblems()).map(problemFor));
