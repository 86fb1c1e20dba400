import type { GameStore } from '../src/index.ts';

/** `pause` runs before and after each operation, to let a test reorder or fail them. */
export function memoryStore(pause = async (_operation: string) => {}) {
  const rows = new Map();
  const slowly =
    (name, operation) =>
    async (...args) => {
      await pause(name);
      const result = operation(...args);
      await pause('reply');
      return result;
    };
  const store: GameStore = {
    create: slowly('create', (game) => void rows.set(game.id, { game, log: [] })),
    header: slowly('header', (id) => rows.get(id)?.game ?? null),
    actionsSince: slowly('actionsSince', (id, version, most = Infinity) =>
      rows.get(id).log.slice(version, version + most),
    ),
    append: slowly('append', (game, action) => {
      const row = rows.get(game.id);
      if (row.log.length !== game.version - 1) return false;
      row.log.push(action);
      row.game = game;
      return true;
    }),
    versionsOf: slowly('versionsOf', (ids) => new Map(ids.map((id) => [id, rows.get(id).log.length]))),
  };
  return { ...store, logOf: (id) => rows.get(id).log };
}
