import { explainAuction, type Situation } from '@tenace/bidding';
import type { Count } from '@tenace/coach/counting';
import type { TableView } from '@tenace/domain';
import { systemsOf } from '@tenace/robots';
import type { WithSystems } from './bidding-tasks.ts';

/** The counting coach is loaded when first wanted, so that a first board does not wait for it. */
export async function countHands(question: TableView & Situation & WithSystems): Promise<Count> {
  const coach = await import('@tenace/coach/counting');
  return coach.countHands(question, explainAuction(systemsOf(question), question));
}
