// What the errors of a reviewed board lost.
import type { Decision, Review } from '@tenace/api';
import { contractOf, impsFor, scoreNS, sideOf } from '@tenace/domain';
import type { Skill } from '@tenace/problems';
import { skillInPlay } from './own-errors.ts';

export interface Loss {
  readonly skill: Skill;
  readonly isError: boolean;
  readonly imps: number;
}

/** As the cards lay, with perfect play from then on: the score after the card, against that after the best one. */
function impsLostBy(review: Review, { step, seat, card, cost }: Decision): number {
  const [contract, after] = [contractOf(review), review.double_dummy[step - review.auction.length]?.[card]];
  if (!contract || after === undefined || !cost) return 0;
  const best = after + (sideOf(seat) === sideOf(contract.declarer) ? cost : -cost);
  return Math.abs(impsFor(scoreNS(contract, review.vul, best) - scoreNS(contract, review.vul, after)));
}

/** One for each turn of the player's. The first `givenCalls` came with the board, and a review of 0.1.0 judged no call. */
export function lossesOn(review: Review, givenCalls: number): Loss[] {
  const calls = review.calls
    .filter(({ step, verdict }) => step >= givenCalls && verdict !== undefined)
    .map(({ verdict, loss }): Loss => ({ skill: 'bidding', isError: verdict === 'error', imps: loss ?? 0 }));
  const cards = review.decisions.map((decision): Loss => {
    const isError = decision.verdict === 'error';
    const skill = skillInPlay(review, decision.seat, decision.step - review.auction.length);
    return { skill, isError, imps: isError ? impsLostBy(review, decision) : 0 };
  });
  return [...calls, ...cards];
}
