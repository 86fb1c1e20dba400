import type { GameAddition, Progress } from '../ports/store.ts';

export const ACTIONS_TO_A_WRITE = 1000;
/** Of results, mistakes or reviews, which are far larger. */
const ITEMS_TO_A_WRITE = 250;

const NOTHING = { tables: [], pars: [], mistakes: [], reviews: [] } as const;

/** A mistake goes before its review, since one whose review is here is taken to be off the list. */
const LISTS = ['tables', 'pars', 'mistakes', 'reviews'] as const;

/**
 * One write, or several for a long game, so that it does not keep the store from everyone's moves. After each, what is
 * stored is the game as it once stood. `stops` are the places where its log may be cut.
 */
export function* writesOf(addition: GameAddition, stops: readonly Progress[]): Generator<GameAddition> {
  const { game, log } = addition;
  const start = log?.since ?? 0;
  const between = stops.filter(({ version }) => log && version > start && version < log.progress.version);
  if (between.length === 0 && LISTS.every((name) => addition[name].length <= ITEMS_TO_A_WRITE)) return yield addition;
  if (log) {
    let since = log.since;
    for (const stop of [...between, log.progress]) {
      const progress = { ...stop, summary: { ...stop.summary, game_id: game.id } };
      const actions = log.actions.slice((since ?? 0) - start, stop.version - start);
      yield { ...NOTHING, game, log: { since, actions, progress } };
      since = stop.version;
    }
  }
  for (const name of LISTS) {
    for (let from = 0; from < addition[name].length; from += ITEMS_TO_A_WRITE)
      yield { ...NOTHING, game, [name]: addition[name].slice(from, from + ITEMS_TO_A_WRITE) };
  }
}
