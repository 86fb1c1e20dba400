import {
  bySeat,
  type Card,
  contractOf,
  type Deal,
  displayCall,
  displayCard,
  isCall,
  type Move,
  parseDeal,
  progressOf,
  type Seat,
  withoutCards,
} from '@tenace/domain';
import type { Problem } from '../problem.ts';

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

const named = (move: Move): string => (isCall(move) ? displayCall(move) : `the ${displayCard(move)}`);

export function explanationOf(problem: Problem): Explanation {
  const deal = parseDeal(problem.deal);
  const contract = contractOf(problem);
  const current = contract && progressOf(contract, problem.play).current;
  const [best, natural] = [named(problem.acceptable[0]), named(problem.natural)];
  return {
    text: `Choose *${best}*: on the deals that fit, it gains about ${problem.findings.gain} IMPs over ${natural}.`,
    layout: {
      hands: bySeat((seat) => withoutCards(deal[seat], problem.play)),
      trick: current?.cards ?? [],
      leader: current?.leader ?? null,
      text: `As the cards lie, ${natural} does worse than ${best}.`,
    },
  };
}
