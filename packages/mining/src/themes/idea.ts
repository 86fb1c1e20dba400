import type { Problem } from '@tenace/problems';
import type { Evidence, Unexplained } from './evidence.ts';

export type Idea = Pick<Problem, 'theme' | 'findings'>;

/** A problem's theme, if one is certain, and the findings from which it is explained. */
export function ideaOf(_problem: Unexplained, evidence: Evidence): Idea {
  return { theme: null, findings: { gain: Math.round(10 * evidence.gain) / 10 } };
}
