import { type Card, getPartner, type Hand, rankValue, type SeatView, suitOf } from '@tenace/domain';
import { declarerLead } from '../baseline/declarer-lead.ts';
import { defenderLead, hasLed } from '../baseline/defender-lead.ts';
import { discard } from '../baseline/discard.ts';
import { follow } from '../baseline/follow.ts';
import { openingLead } from '../baseline/opening-lead.ts';
import { isAgreedLead } from '../conventional-lead.ts';
import { highest, isHonour, lowest } from '../holdings.ts';
import { equalsOf, isOpeningLead, type Knowledge, mayHold } from '../knowledge.ts';
import type { AgreementId } from './agreements.ts';

/** A card, with the agreement under which it would be played. */
export interface Habit {
  readonly card: Card;
  readonly agreement: AgreementId;
}

/** The card that `choose` picks, then the one that it would pick without that suit, and so on. */
function bySuitInTurn(known: Knowledge, choose: (known: Knowledge) => Card): Card[] {
  if (known.held.length === 0) return [];
  const card = choose(known);
  const held = known.held.filter((other) => suitOf(other) !== suitOf(card));
  return [card, ...bySuitInTurn({ ...known, held }, choose)];
}

const cheapestFirst = (known: Knowledge): Card[] => {
  const price = (card: Card): number => rankValue(card) + (suitOf(card) === known.trumps ? 13 : 0);
  return known.legal.toSorted((a, b) => price(a) - price(b));
};

const isPartners = (known: Knowledge, card: Card): boolean =>
  hasLed(known, getPartner(known.turn), suitOf(card)) && !hasLed(known, known.turn, suitOf(card));

function laterLead(known: Knowledge): Card {
  const card = defenderLead(known);
  const holding = mayHold(known, known.turn, suitOf(card));
  return isPartners(known, card) && holding.length > 2 && !isHonour(card) ? lowest(holding) : card;
}

function defendersLeads(known: Knowledge, view: SeatView): Habit[] {
  const usual = bySuitInTurn(known, isOpeningLead(known) ? (rest) => openingLead(rest, view) : laterLead);
  const others = cheapestFirst(known).map((card) => (isHonour(card) ? highest(equalsOf(known, card)) : card));
  const agreed = isOpeningLead(known) ? known.legal.filter((card) => keepsAgreements(known, card)) : [];
  return [...usual, ...agreed, ...others].map((card) => ({
    card,
    agreement: isPartners(known, card) ? 'return' : 'lead',
  }));
}

function followers(known: Knowledge, led: Card): Habit[] {
  const follows = suitOf(highest(known.legal)) === suitOf(led);
  const cards: Hand = [follow(known), ...(follows ? [] : bySuitInTurn(known, discard)), ...cheapestFirst(known)];
  return cards.map((card) => ({ card, agreement: follows || suitOf(card) === known.trumps ? 'follow' : 'discard' }));
}

function everyHabit(known: Knowledge, view: SeatView): Habit[] {
  const [led] = known.current.cards;
  if (led) return followers(known, led);
  if (!known.declaring) return defendersLeads(known, view);
  return [...bySuitInTurn(known, declarerLead), ...cheapestFirst(known)].map((card) => ({ card, agreement: 'plan' }));
}

/** Only the opening lead is bound by the agreements. */
export const keepsAgreements = (known: Knowledge, card: Card): boolean =>
  !isOpeningLead(known) ||
  isAgreedLead(card, mayHold(known, known.turn, suitOf(card)), known.contract.strain, known.carding);

/** The legal cards, the most natural first. Of equal honours, a defender on lead is offered only the top one. */
export const habitsOf = (known: Knowledge, view: SeatView): Habit[] =>
  everyHabit(known, view).filter(({ card }, index, all) => all.findIndex((other) => other.card === card) === index);
