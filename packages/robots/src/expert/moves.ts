import { holdingAt, rankBitOf, suitIndexOf } from '@tenace/domain';
import type { Layout } from '@tenace/solver';

export const turnIn = ({ leader, trick }: Layout): number => (leader + trick.length) & 3;

export function afterCard(layout: Layout, card: number): Layout {
  const { trumps, leader } = layout;
  const holdings = Array.from(layout.holdings);
  (holdings[4 * turnIn(layout) + suitIndexOf(card)] as number) ^= 1 << rankBitOf(card);
  const trick = [...layout.trick, card];
  if (trick.length < 4) return { holdings, trumps, leader, trick };
  const winner = trick.reduce((best, each) =>
    (suitIndexOf(each) === suitIndexOf(best) ? each < best : suitIndexOf(each) === trumps) ? each : best,
  );
  return { holdings, trumps, leader: (leader + trick.indexOf(winner)) & 3, trick: [] };
}

/** The legal cards, highest first, with one for each run of equals. */
export function choicesIn(layout: Layout): number[] {
  const { holdings, trick } = layout;
  const turn = turnIn(layout);
  const led = trick.slice(0, 1).map(suitIndexOf);
  const cards: number[] = [];
  for (const suit of led.some((each) => holdingAt(holdings, turn, each)) ? led : [0, 1, 2, 3]) {
    const own = holdingAt(holdings, turn, suit);
    const inPlay = [0, 1, 2, 3].reduce((mask, seat) => mask | holdingAt(holdings, seat, suit), 0);
    let isInRun = false;
    for (let card = 13 * suit; card < 13 * suit + 13; card++) {
      const bit = 1 << rankBitOf(card);
      if (own & bit && !isInRun) cards.push(card);
      if (inPlay & bit || trick.includes(card)) isInRun = (own & bit) !== 0;
    }
  }
  return cards;
}
