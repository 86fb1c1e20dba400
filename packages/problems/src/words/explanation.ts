import {
  bySeat,
  type Card,
  type Contract,
  contractOf,
  type Deal,
  parseDeal,
  type Seat,
  withoutCards,
} from '@tenace/domain';
import type { Problem } from '../problem.ts';
import { callParagraphs } from './calls.ts';
import { cardParagraphs } from './cards.ts';
import { countWords } from './counts.ts';
import { callCaption, cardCaption } from './layout.ts';
import { tellingOf } from './telling.ts';

/** The real deal at the problem's turn, on which the natural choice fails. It shows the hidden hands. */
export interface FailingLayout {
  /** The cards not yet played. */
  readonly hands: Deal;
  /** The cards on the table, and who led or is about to. Null in the auction. */
  readonly trick: readonly Card[];
  readonly leader: Seat | null;
  readonly text: string;
}

/** Each text is in the lessons' markup. */
export interface Explanation {
  /** It rests on what South can see, so it may be shown while the board is in play. */
  readonly text: string;
  readonly layout: FailingLayout;
}

export function explanationOf(problem: Problem): Explanation {
  const { findings, play } = problem;
  const [deal, contract] = [parseDeal(problem.deal), contractOf(problem)];
  const hands = bySeat((seat) => withoutCards(deal[seat], play));
  const withCounts = (paragraphs: readonly string[]): string =>
    [countWords(problem, findings.counts), ...paragraphs].filter(Boolean).join('\n\n');
  if ('destinations' in findings) {
    const layout = { hands, trick: [], leader: null, text: callCaption(problem, findings) };
    return { text: withCounts(callParagraphs(problem, findings)), layout };
  }
  const telling = tellingOf(problem, contract as Contract, findings);
  const { cards, leader } = telling.current;
  const layout = { hands, trick: cards, leader, text: cardCaption(problem, telling, deal) };
  return { text: withCounts(cardParagraphs(problem, telling)), layout };
}
