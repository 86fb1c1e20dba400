import type { Grid } from '@tenace/api';
import { nameKey } from '@tenace/lessons';
import type { KeptResults } from './kept-results.ts';

/** A second game under one name is another pupil or another try, and only the teacher can say which. */
export function toldApart(kept: readonly KeptResults[]): KeptResults[] {
  const taken = new Set<string>();
  return kept.map((each) => {
    let { name } = each;
    for (let count = 2; taken.has(nameKey(name)); count++) name = `${each.name} (${count})`;
    taken.add(nameKey(name));
    return { ...each, name };
  });
}

/** The results are of one lesson. Its boards go as far as the furthest pupil has. */
export function sentGrid(kept: readonly KeptResults[]): Grid | undefined {
  const [furthest] = kept.toSorted((a, b) => b.boards.length - a.boards.length);
  const pupils = kept.map(({ pupil, name, boards }) => ({ pupil, name, attempts: boards }));
  return furthest && { title: furthest.title, scoring: furthest.scoring, boards: furthest.boards, pupils };
}

export const sentGridPath = (lessonId: string): string => `/results/${lessonId}`;
