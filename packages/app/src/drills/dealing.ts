import { type Board, InputError, type ShortBoard } from '@tenace/domain';
import { dealBoard, type GameSettings, systemSources } from '@tenace/table';
import type { Services } from '../services.ts';
import { runWithin, SYSTEM_ANSWER } from '../shared/time-limits.ts';

/** With a built-in system, at least one deal in four or five will do. */
const MOST_DEALS = 100;

/** The board itself; or, in a drill, a fresh one of that number that suits it. */
export async function boardToDrill(
  { threads, random }: Services,
  settings: GameSettings,
  dealt: Board,
): Promise<Board & ShortBoard> {
  const { drill, seat, seed } = settings;
  if (!drill) return dealt;
  for (let count = 0; count < MOST_DEALS; count++) {
    const board = dealBoard(dealt.board, seed === null ? null : `${seed} ${count}`, random);
    const job = { drill, seat, board, systems: systemSources(settings) };
    const found = await runWithin(threads, 'drillBoard', job, SYSTEM_ANSWER);
    if (found) return found;
  }
  throw new InputError(
    `With these bidding systems, none of ${MOST_DEALS} deals suited the drill. Choose other systems.`,
  );
}
