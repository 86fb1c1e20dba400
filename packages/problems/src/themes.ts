interface ThemeEntry {
  readonly name: string;
}

const theme = (name: string): ThemeEntry => ({ name });

/** The ideas that can be detected. Players' results are kept by these ids, so an id never changes. */
export const THEMES = {
  finesse: theme('Finesse'),
  'hold-up': theme('Hold-up'),
  'trump-lead': theme('Leading a trump'),
  game: theme('Bidding game'),
} as const;

export type Theme = keyof typeof THEMES;
