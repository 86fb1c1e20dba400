import {
  type Board,
  type Card,
  getPartner,
  holdingOf,
  rankValue,
  remainingCards,
  SUITS,
  type Suit,
  seatAfter,
  sideOf,
  suitOf,
} from '@tenace/domain';
import { isMaster, type Knowledge, mayHold } from '@tenace/robots';

/** Whether the card, or one that the leader can see in the hand opposite, is the best of its suit. */
const leadsToWinner = (known: Knowledge, card: Card): boolean =>
  [card, ...(known.declaring ? mayHold(known, getPartner(known.turn), suitOf(card)) : [])].some((each) =>
    isMaster(known, each),
  );

/** How many rounds of a suit the side on lead wins from the top, as the cards lie. */
function topTricks(board: Board, { turn }: Knowledge, suit: Suit): number {
  const held = (steps: number): number[] =>
    holdingOf(remainingCards(board, seatAfter(turn, steps)), suit).map(rankValue);
  const [ours, theirs] = [[...held(0), ...held(2)].sort((a, b) => b - a), [held(1), held(3)]];
  const rounds = ours.slice(0, Math.max(held(0).length, held(2).length));
  const stop = rounds.findIndex((rank, round) => theirs.some((hand) => hand.length > round && rank < (hand[0] ?? 0)));
  return stop < 0 ? rounds.length : stop;
}

/**
 * Whether `card` only takes a winner and leaves the lesson's lead, `due`, still to be found. It does not where
 * winners alone bring the side to `tricks`, since the lesson's play is then never needed.
 */
export function onlyPostpones(board: Board, known: Knowledge, card: Card, due: Card, tricks: number): boolean {
  if (known.current.cards.length > 0) return false;
  const isSameSuit = suitOf(card) === suitOf(due);
  if (isSameSuit ? !isMaster(known, card) || isMaster(known, due) : !leadsToWinner(known, card)) return false;
  const fromTheTop = SUITS.reduce((sum, suit) => sum + topTricks(board, known, suit), known.won[sideOf(known.turn)]);
  // With trumps out, winners may be ruffed, so their count shows nothing.
  const mayBeRuffed = known.trumps !== null && known.unseen.some((each) => suitOf(each) === known.trumps);
  return fromTheTop < tricks || mayBeRuffed || isMaster(known, due);
}
