import type { Board } from '@tenace/domain';
import type { GameSettings } from '@tenace/table';
import type { Store } from '../ports/store.ts';

/** The board of this number that everyone is dealt, in a game of a day's boards. */
export async function dailyBoard(store: Store, { daily }: GameSettings, number: number): Promise<Board | undefined> {
  if (!daily) return undefined;
  const board = (await store.daily?.find(daily.set))?.boards.find((each) => each.board === number);
  if (!board) throw new Error(`Board ${number} of the set ${daily.set} is missing from the store.`);
  return board;
}
