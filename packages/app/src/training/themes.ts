import type { ThemeRecord } from '@tenace/api';
import { type ProblemEntry, THEMES, type Theme } from '@tenace/problems';
import type { Attempt } from '../ports/store.ts';

const LATEST = 20;

/** Null too for a theme that this release does not have. */
export const themeName = (theme: string | null): string | null =>
  theme !== null && Object.hasOwn(THEMES, theme) ? THEMES[theme as Theme].name : null;

/** The share missed, as if two more had been right, so that one miss alone does not outweigh five in eight. */
const weakness = ({ tried, missed }: ThemeRecord): number => missed / (tried + 2);

/** Those most worth practising first: the most missed of late, then the least tried, then the commonest. */
export function themeRecords(problems: readonly ProblemEntry[], attempts: readonly Attempt[]): ThemeRecord[] {
  const answers = new Map(Object.keys(THEMES).map((theme): [string | null, Attempt[]] => [theme, []]));
  for (const attempt of attempts) answers.get(attempt.theme)?.push(attempt);
  const records = Object.entries(THEMES).map(([theme, { name }]) => {
    const latest = answers.get(theme)?.slice(-LATEST) ?? [];
    return {
      theme,
      name,
      problems: problems.filter((entry) => entry.theme === theme).length,
      tried: latest.length,
      missed: latest.filter(({ is_right }) => !is_right).length,
    };
  });
  return records
    .filter((record) => record.problems > 0)
    .sort((a, b) => weakness(b) - weakness(a) || a.tried - b.tried || b.problems - a.problems);
}
