import type { InputOf } from '@tenace/api/client';

export const MOST_SHOWN = 4;

/** Those that the home page shows, and a hundred more for it to count. */
export const UNFINISHED_GAMES = { unfinished: 'true', limit: MOST_SHOWN + 100 } as const satisfies InputOf<'listGames'>;
