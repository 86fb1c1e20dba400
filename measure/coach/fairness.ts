import type { ReviewedCard } from '@tenace/coach';
import { isUserTurn } from '@tenace/domain';
import type { TaskRunner } from '@tenace/runtime';
import { type Sitting, STAKES } from './boards.ts';

/** The verdicts on the person's cards, at the turns where the legal cards were not all equals. */
export async function realChoices(threads: TaskRunner, { board, seat }: Sitting): Promise<ReviewedCard[]> {
  const reviews = board.played.flatMap((card, count) => {
    const before = { ...board, played: board.played.slice(0, count), userPosition: seat };
    return isUserTurn(before) ? [threads.run('reviewCard', { ...STAKES, board: before, card })] : [];
  });
  return (await Promise.all(reviews)).filter(({ layouts, cost }) => layouts > 0 || cost !== 0);
}

export function reportVerdicts(name: string, cards: readonly ReviewedCard[]): void {
  const shares = ['error', 'lucky', 'unlucky', 'fine'].map((verdict) => {
    const count = cards.filter((card) => card.verdict === verdict).length;
    return `${verdict} ${count} (${((100 * count) / cards.length).toFixed(1)}%)`;
  });
  console.log(`${name}, of ${cards.length}: ${shares.join(', ')}`);
}
