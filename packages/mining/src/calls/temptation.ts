import { handContext, type Turn } from '@tenace/bidding';
import { type Call, type Card, type Hand, highCardPoints, PACK, suitOf, withoutCards } from '@tenace/domain';

const pointsOf = (card: Card): number => highCardPoints([card]);

/** What the book calls with the same shape, and one card that is better or worse by at most `points`. */
export function callsWithNearHands(turn: Turn, hand: Hand, points: number): Set<Call> {
  const others = withoutCards(PACK, hand);
  const near = hand.flatMap((card) =>
    others
      .filter((other) => suitOf(other) === suitOf(card) && pointsOf(other) !== pointsOf(card))
      .filter((other) => Math.abs(pointsOf(other) - pointsOf(card)) <= points)
      .map((other) => [...withoutCards(hand, [card]), other]),
  );
  return new Set(near.map((each) => turn.choose(handContext(each)).call));
}
