import { type Card, cardIndex, getPartner, holdingAt, seatIndex, suitIndexOf, suitOf } from '@tenace/domain';
import { NO_TRUMPS } from '@tenace/solver';
import type { AgreementId } from '../carding/agreements.ts';
import type { Habit } from '../carding/habits.ts';
import { type Signal, signalsInPlaceOf } from '../carding/signals.ts';
import { equalsOf, isOpeningLead, type Knowledge } from '../knowledge.ts';
import type { Estimate, Evaluation } from './evaluation.ts';
import { onlyWaits } from './waiting.ts';

/** Why a card was chosen. */
export type Reason =
  | { readonly kind: 'only-card' }
  /** It, or its equals, beat every other card in contention by more than the sampling noise. */
  | { readonly kind: 'best' }
  /** Other cards would have done as well, and an agreement decided. */
  | {
      readonly kind: 'agreement';
      readonly agreement: AgreementId;
      readonly tied: readonly Card[];
      readonly signal?: Signal;
    };

export interface Choice {
  readonly card: Card;
  readonly reason: Reason;
}

/** A card ties with the best when it is behind by no more than so many standard errors, plus so many tricks over all the layouts. */
const NOISE = { errors: 0.5, tricks: 0.4 } as const;
/** Fewer layouts than this cannot show that a high spot card can be spared. */
const LAYOUTS_TO_SIGNAL = 6;
/**
 * The suit's own best card must gain so many overtricks on the natural one. It is given up if it loses by so many
 * standard errors, or loses the contract on such a share of the layouts.
 */
const BOOK = { tricks: 0.2, errors: 2, failures: 0.04 } as const;
/** In overtricks. */
const NO_GUESS = 0.25;

/** An opening lead has already had credit for being natural. */
const noiseIn = (known: Knowledge, { error, layouts }: Estimate): number =>
  isOpeningLead(known) ? 0 : NOISE.errors * error + NOISE.tricks / layouts;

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

/** Declarer stays with the natural suit when another of its cards does the job with no guess left. */
function mostNatural(habits: readonly Habit[], evaluation: Evaluation, tied: readonly Card[]): Habit {
  const open = habits.filter(({ card }) => tied.includes(card));
  const [first] = habits as [Habit];
  const stays = ({ card }: Habit): boolean =>
    suitOf(card) === suitOf(first.card) && evaluation.guessCostOf(card) < NO_GUESS;
  const instead = first.agreement === 'plan' && !tied.includes(first.card) ? open.filter(stays) : [];
  const same = instead.map(({ card }) => card);
  return same.length > 0 ? { ...first, card: evaluation.bestOf(same) } : (open[0] as Habit);
}

/** A suit's odds are known far better than the rare ruff that a few layouts hold against its best play. */
function bookCard(evaluation: Evaluation, cards: readonly Card[], natural: Card): Card | null {
  const worthOf = (card: Card): number => evaluation.byTheBook?.get(card) ?? 0;
  const book = cards.reduce((best, card) => (worthOf(card) > worthOf(best) ? card : best));
  const { mean, error } = evaluation.advantage(natural, book);
  const isRefuted =
    mean >= BOOK.errors * error || evaluation.difference(natural, book, evaluation.makes).mean > BOOK.failures;
  return worthOf(book) > worthOf(natural) + BOOK.tricks && !isRefuted ? book : null;
}

/** The most natural of the `contenders` that tie for best, or a spot card beside it that makes a signal. */
export function choose(
  known: Knowledge,
  habits: readonly Habit[],
  evaluation: Evaluation,
  contenders: readonly Card[],
): Choice {
  if (known.legal.length === 1) return { card: known.legal[0] as Card, reason: { kind: 'only-card' } };
  const tiedAmong = (cards: readonly Card[]): Card[] => {
    const best = evaluation.bestOf(cards);
    return cards.filter((card) => {
      const gap = evaluation.advantage(best, card);
      return gap.mean <= noiseIn(known, gap);
    });
  };
  const tied = tiedAmong(contenders);
  const plain = mostNatural(habits, evaluation, tied);
  const work = contenders.filter((card) => suitOf(card) === suitOf((habits[0] as Habit).card));
  const habit = onlyWaits(known, evaluation, plain.card, work)
    ? mostNatural(habits, evaluation, tiedAmong(work))
    : plain;
  const book = bookCard(evaluation, contenders.toReversed(), habit.card);
  if (book) return { card: book, reason: { kind: 'agreement', agreement: 'plan', tied: [habit.card] } };
  const given = signalsInPlaceOf(known, habit.card, expectsRuff(known, evaluation, habit.card)).find(
    (each) => tied.includes(each.card) && canSpare(known, evaluation, each.card, habit.card),
  );
  const { card } = given ?? habit;
  const equals = equalsOf(known, card);
  if (card === habit.card && equals.length < known.legal.length && tied.every((other) => equals.includes(other))) {
    return { card, reason: { kind: 'best' } };
  }
  const why = given ? { agreement: given.signal.agreement, signal: given.signal } : { agreement: habit.agreement };
  return { card, reason: { kind: 'agreement', ...why, tied: tied.filter((other) => other !== card) } };
}
