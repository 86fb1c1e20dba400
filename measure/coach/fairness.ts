import type { ReviewedCard } from '@tenace/coach';
import { type Contract, contractOf, isUserTurn } from '@tenace/domain';
import type { TaskRunner } from '@tenace/tasks';
import { type Sitting, STAKES } from './boards.ts';

function verdictsOn(
  threads: TaskRunner,
  { board, seat }: Sitting,
  isWanted: (count: number) => boolean,
): Promise<ReviewedCard[]> {
  const reviews = board.played.flatMap((card, count) => {
    const before = { ...board, played: board.played.slice(0, count), userPosition: seat };
    return isUserTurn(before) && isWanted(count) ? [threads.run('reviewCard', { ...STAKES, board: before, card })] : [];
  });
  return Promise.all(reviews);
}

/** The person's cards, at the turns where the legal cards were not all equals. */
export const realChoices = async (threads: TaskRunner, sitting: Sitting): Promise<ReviewedCard[]> =>
  (await verdictsOn(threads, sitting, () => true)).filter(({ layouts, cost }) => layouts > 0 || cost !== 0);

/** The person's cards that changed the double-dummy result. */
export async function costlyCards(threads: TaskRunner, sitting: Sitting): Promise<ReviewedCard[]> {
  const { deal, played } = sitting.board;
  const totals = await threads.run('solvePlay', { deal, played, ...(contractOf(sitting.board) as Contract) });
  return verdictsOn(threads, sitting, (count) => totals[count] !== totals[count + 1]);
}

export function reportVerdicts(name: string, cards: readonly ReviewedCard[]): void {
  const shares = ['error', 'lucky', 'unlucky', 'fine'].map((verdict) => {
    const count = cards.filter((card) => card.verdict === verdict).length;
    return `${verdict} ${count} (${((100 * count) / cards.length).toFixed(1)}%)`;
  });
  console.log(`${name}, of ${cards.length}: ${shares.join(', ')}`);
}
