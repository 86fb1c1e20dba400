// The shipped set is text: one list of entries, and the rest of each problem in the part that its id begins with.
import { BUILT_IN_SYSTEMS, type Call, type Card, type Move, type Seat, type Vulnerability } from '@tenace/domain';
import type { Findings } from './findings.ts';
import type { Problem, Skill } from './problem.ts';
import type { Theme } from './themes.ts';

/** Enough of a problem to choose it by. */
export type ProblemEntry = Pick<Problem, 'id' | 'skill' | 'rating' | 'theme' | 'systems'>;

type EntryRow = [id: string, skill: Skill, rating: number, theme: Theme | null, systems: number[]];
type Row = [
  id: string,
  deal: string,
  Seat,
  Vulnerability,
  auction: string,
  play: string,
  right: string,
  Move,
  Findings,
];

const movesIn = <M extends Move>(text: string): M[] => (text ? (text.split(' ') as M[]) : []);

export const partOf = (id: string): string => id.charAt(0);

export function packEntry({ id, skill, rating, theme, systems }: ProblemEntry): string {
  const places = systems.map((system) => (BUILT_IN_SYSTEMS as readonly string[]).indexOf(system));
  return JSON.stringify([id, skill, rating, theme, places] satisfies EntryRow);
}

export function unpackEntry(line: string): ProblemEntry {
  const [id, skill, rating, theme, places]: EntryRow = JSON.parse(line);
  return { id, skill, rating, theme, systems: places.map((place) => BUILT_IN_SYSTEMS[place] as string) };
}

export function packProblem({ id, deal, dealer, vul, auction, play, acceptable, natural, findings }: Problem): string {
  const row: Row = [id, deal, dealer, vul, auction.join(' '), play.join(' '), acceptable.join(' '), natural, findings];
  return JSON.stringify(row);
}

/** `part` is the lines of the entry's part. */
export function unpackProblem(entry: ProblemEntry, part: readonly string[]): Problem {
  const line = part.find((each) => each.startsWith(`["${entry.id}"`));
  if (!line) throw new Error(`Problem ${entry.id} is listed, but is not in the set.`);
  const [, deal, dealer, vul, auction, play, right, natural, findings]: Row = JSON.parse(line);
  const acceptable = movesIn(right) as [Move, ...Move[]];
  const moves = { auction: movesIn<Call>(auction), play: movesIn<Card>(play), acceptable, natural };
  return { ...entry, deal, dealer, vul, ...moves, findings };
}
