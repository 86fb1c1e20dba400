import { type Card, cardIndex, getPartner, holdingAt, seatIndex, suitIndexOf } from '@tenace/domain';
import { NO_TRUMPS } from '@tenace/solver';
import type { AgreementId } from '../carding/agreements.ts';
import type { Habit } from '../carding/habits.ts';
import { signalWith } from '../carding/signals.ts';
import { equalsOf, isOpeningLead, type Knowledge } from '../knowledge.ts';
import type { Estimate, Evaluation } from './evaluation.ts';

/** Why a card was chosen. */
export type Reason =
  | { readonly kind: 'only-card' }
  /** It, or its equals, beat every other card in contention by more than the sampling noise. */
  | { readonly kind: 'best' }
  /** Other cards would have done as well, and an agreement decided. */
  | { readonly kind: 'agreement'; readonly agreement: AgreementId; readonly tied: readonly Card[] };

export interface Choice {
  readonly card: Card;
  readonly reason: Reason;
}

/**
 * A card ties with the best when it is behind by no more than so many standard errors, plus so many tricks over all
 * the layouts. A few layouts say least about the opening lead.
 */
const NOISE = { errors: 0.5, tricks: 0.4, tricksOnLead: 1 } as const;
/** Fewer layouts than this cannot show that a high spot card can be spared. */
const LAYOUTS_TO_SIGNAL = 6;

const noiseIn = (known: Knowledge, { error, layouts }: Estimate): number =>
  NOISE.errors * error + (isOpeningLead(known) ? NOISE.tricksOnLead : NOISE.tricks) / layouts;

function canSpare(known: Knowledge, evaluation: Evaluation, high: Card, low: Card): boolean {
  const { mean, layouts } = evaluation.difference(high, low);
  return equalsOf(known, low).includes(high) || (mean >= 0 && layouts >= LAYOUTS_TO_SIGNAL);
}

/** Whether partner can ruff the card's suit on a fair share of the layouts. */
function expectsRuff({ turn }: Knowledge, { trials }: Evaluation, card: Card): boolean {
  const partner = seatIndex(getPartner(turn));
  const ruffs = trials.filter(
    ({ layout: { holdings, trumps } }) =>
      trumps !== NO_TRUMPS &&
      holdingAt(holdings, partner, trumps) &&
      !holdingAt(holdings, partner, suitIndexOf(cardIndex(card))),
  );
  return ruffs.length > trials.length / 6;
}

/** The most natural of the `contenders` that tie for best, or a spot card beside it that makes a signal. */
export function choose(
  known: Knowledge,
  habits: readonly Habit[],
  evaluation: Evaluation,
  contenders: readonly Card[],
): Choice {
  if (known.legal.length === 1) return { card: known.legal[0] as Card, reason: { kind: 'only-card' } };
  const best = evaluation.bestOf(contenders);
  const tied = contenders.filter((card) => {
    const gap = evaluation.advantage(best, card);
    return gap.mean <= noiseIn(known, gap);
  });
  const habit = habits.find(({ card }) => tied.includes(card)) as Habit;
  const signal = signalWith(known, habit.card, expectsRuff(known, evaluation, habit.card));
  const high = signal?.cards.find((spot) => tied.includes(spot) && canSpare(known, evaluation, spot, habit.card));
  const card = high ?? habit.card;
  const signals = signal && (high || signal.cards.length === 0);
  const equals = equalsOf(known, card);
  if (!high && equals.length < known.legal.length && tied.every((other) => equals.includes(other))) {
    return { card, reason: { kind: 'best' } };
  }
  const agreement = signals ? signal.agreement : habit.agreement;
  return { card, reason: { kind: 'agreement', agreement, tied: tied.filter((other) => other !== card) } };
}
