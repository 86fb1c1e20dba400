import { type Board, type BotRequest, type Card, chooserOf, mixSeed, type Seat, seatView } from '@tenace/domain';
import { equalsOf } from '@tenace/robots';
import { effortOf, type Limit, solveCards, untilStopped } from '@tenace/solver';
import { capitalised, comparison, playWords, trickWords } from '../words.ts';
import { type CardingNote, cardingNotes } from './carding.ts';
import { Weighing } from './weighing.ts';

export type Stakes = Pick<BotRequest, 'scoring' | 'partScore' | 'systems' | 'isRecorded'>;

export interface CardToReview extends Stakes {
  /** As it stood before the card. */
  readonly board: Board;
  readonly card: Card;
}

export interface CardOption {
  readonly card: Card;
  /** Whether no other card was clearly better. */
  readonly sound: boolean;
  readonly reason: string;
}

export interface ReviewedCard {
  /** Of the coach's method. The first release's findings have none. */
  readonly version: 2;
  /** How many calls and cards came before it. */
  readonly step: number;
  readonly seat: Seat;
  readonly card: Card;
  readonly verdict: 'error' | 'unlucky' | 'lucky' | 'fine';
  readonly reason: string | null;
  readonly better: Card | null;
  readonly cost: number | null;
  readonly layouts: number;
  readonly expected_tricks: number | null;
  readonly options: CardOption[];
  readonly carding: CardingNote[];
}

/** Only a freak deal needs more. */
const NODES_FOR_REAL_LAYOUT = 5_000_000;

/** What a card lost as the cards lay, and the cards that lost nothing. */
interface Outcome {
  readonly cost: number;
  readonly winners: readonly Card[];
}

function outcomeOf({ board, card }: CardToReview, { known }: Weighing, limit: Limit): Outcome | null {
  if (equalsOf(known, card).length === known.legal.length) return { cost: 0, winners: known.legal };
  const values = untilStopped(() =>
    solveCards({ ...board, ...known.contract }, effortOf(NODES_FOR_REAL_LAYOUT, limit)),
  );
  if (!values) return null;
  const ours = (each: Card): number => (known.declaring ? 1 : -1) * (values[each] as number);
  const most = Math.max(...known.legal.map(ours));
  return { cost: most - ours(card), winners: known.legal.filter((each) => ours(each) === most) };
}

function optionOf(weighing: Weighing, card: Card): CardOption {
  const { known, evaluation, best } = weighing;
  if (weighing.isClearlyBetter(best, card))
    return { card, sound: false, reason: comparison(known, evaluation, best, card) };
  return { card, sound: true, reason: `No card is clearly better than ${playWords(known, card)}.` };
}

function rulingOn(weighing: Weighing, card: Card, outcome: Outcome | null): Pick<ReviewedCard, 'verdict' | 'reason'> {
  const { known, evaluation } = weighing;
  const { sound, reason } = optionOf(weighing, card);
  if (!outcome) return sound ? { verdict: 'fine', reason: null } : { verdict: 'error', reason };
  const { cost, winners } = outcome;
  if (!sound) {
    return cost > 0
      ? { verdict: 'error', reason: `${reason} Here it cost ${trickWords(cost)}.` }
      : { verdict: 'lucky', reason: `${reason} As the cards lay, it cost nothing.` };
  }
  if (cost === 0) return { verdict: 'fine', reason: null };

  const gap = (winner: Card): number => evaluation.difference(card, winner).mean;
  const winner = winners.reduce((closest, each) => (gap(each) < gap(closest) ? each : closest));
  const hindsight = `As the cards lay, ${playWords(known, winner)} would have gained ${trickWords(cost)}.`;
  if (!weighing.isAsGoodAsAny(card))
    return { verdict: 'fine', reason: `Too close to call on what you could see. ${hindsight}` };
  const defence = weighing.isClearlyBetter(card, winner)
    ? comparison(known, evaluation, card, winner)
    : `${capitalised(playWords(known, card))} was as good as any card on what you could see.`;
  return { verdict: 'unlucky', reason: `${defence} ${hindsight}` };
}

/** A lesson's check weighs with this too, so it and the pupil's review agree. */
export function weighCard(board: Board, card: Card, stakes: Stakes, limit: Limit): Weighing {
  const view = seatView(board, chooserOf(board) as Seat);
  // Not the robots' seed: on their own layouts they could hardly be found wrong.
  const seed = mixSeed('review', ...view.hand, ...view.auction, ...view.played);
  return new Weighing({ ...stakes, ...view, seed }, card, limit);
}

/** Whether a card was right is settled on the chooser's view alone. The real layout only says whether it worked. */
export function reviewCard(job: CardToReview, limit: Limit = {}): ReviewedCard {
  const { board, card, ...stakes } = job;
  const weighing = weighCard(board, card, stakes, limit);
  const { known, evaluation, best } = weighing;
  const outcome = outcomeOf(job, weighing, limit);
  return {
    version: 2,
    step: board.auction.length + board.played.length,
    seat: known.turn,
    card,
    ...rulingOn(weighing, card, outcome),
    better: weighing.isClearlyBetter(best, card) ? best : null,
    cost: outcome?.cost ?? null,
    layouts: evaluation.trials.length,
    expected_tricks: weighing.isTried ? Math.round(10 * evaluation.expectedTricks(card)) / 10 : null,
    options: known.legal.map((each) => optionOf(weighing, each)),
    carding: cardingNotes(board, known, card, (each) => weighing.isAsGoodAs(each, card)),
  };
}
