import {
  beats,
  type Card,
  type Carding,
  type Contract,
  getNextPlayer,
  getPartner,
  type Hand,
  holdingOf,
  PACK,
  type PlayProgress,
  progressOf,
  rankOf,
  type SeatView,
  type Suit,
  suitOf,
  trumpsOf,
  winningIndex,
  withoutCards,
} from '@tenace/domain';
import { hasLed } from '../baseline/defender-lead.ts';
import type { LeadClues } from '../carding/lead-directing.ts';
import { isFirstRound, type OpenPlay } from '../carding/signals.ts';
import { conventionalLead, hasSequence, hasTouchingHonours } from '../conventional-lead.ts';
import { highest, isHonour, lowest, suitOfHolding } from '../holdings.ts';
import { above } from '../knowledge.ts';
import { ASKS, BLOCKS, type Traits } from './traits.ts';

/** An earlier turn to play, as the whole table saw it. */
export interface Moment extends OpenPlay, PlayProgress {
  readonly view: SeatView;
  /** The card that was played. */
  readonly card: Card;
  /** The cards played before it. */
  readonly before: Hand;
}

export const momentsOf = (view: SeatView, contract: Contract): Moment[] =>
  view.played.map((card, index) => {
    const before = view.played.slice(0, index);
    return { contract, trumps: trumpsOf(contract.strain), view, card, before, ...progressOf(contract, before) };
  });

/** What a player's choice rests on, besides the cards. */
export interface Habits extends LeadClues {
  readonly carding: Carding;
}

/** Cards that a player is as likely to choose as each other, and what is true of choosing one. */
export interface PlayOption {
  readonly cards: Hand;
  readonly traits: Traits;
}

/** One suit, as the player on turn saw it. */
interface Position {
  readonly moment: Omit<Moment, 'card'>;
  readonly habits: Habits;
  readonly role: 'declarer' | 'defender';
  readonly suit: Suit;
  readonly holding: Hand;
  readonly dummy: Hand;
  /** The cards of the suit that still count and are in other hands or on the table. */
  readonly others: Hand;
}

/** How many of the others' cards outrank it, in words. */
const standingOf = ({ others }: Position, card: Card): string =>
  ['master', 'second best'][above(card, others).length] ?? (isHonour(card) ? 'honour' : 'spot');

function hasEqual({ holding, others }: Position, card: Card, step: -1 | 1): boolean {
  const neighbour = holding[holding.indexOf(card) + step];
  return neighbour !== undefined && above(neighbour, others).length === above(card, others).length;
}

function placeOf({ holding }: Position, card: Card): string {
  if (card === lowest(holding)) return holding.length === 2 ? 'low of two' : 'lowest';
  return ['top', 'second', 'third'][holding.indexOf(card)] ?? 'middle';
}

function headOf(holding: Hand): string {
  const top = highest(holding);
  if (hasTouchingHonours(holding)) return rankOf(top) + rankOf(holding[1] as Card);
  return isHonour(top) && rankOf(top) !== 'T' ? rankOf(top) : 'small';
}

function biddersOf({ moment: { turn }, suit, habits: { shown } }: Position): Traits {
  return [
    ...(shown[getPartner(turn)].includes(suit) ? ["partner's suit"] : []),
    ...(shown[getNextPlayer(turn)].includes(suit) ? ["dummy's suit"] : []),
    ...(shown[getPartner(getNextPlayer(turn))].includes(suit) ? ["declarer's suit"] : []),
  ];
}

function obedienceOf({ moment: { turn, trumps }, suit, habits: { asked, shown } }: Position): Traits {
  if (asked?.suit === suit) return [ASKS.obeyed];
  return asked?.kind === 'slam' && (suit === trumps || shown[getPartner(turn)].includes(suit)) ? [ASKS.ignored] : [];
}

/** Which card is led from a fresh suit. */
function styleOf(position: Position, card: Card): Traits {
  const { holding, moment } = position;
  if (holding.length === 1) return [];
  const isUsual = card === conventionalLead(holding, moment.contract.strain, position.habits.carding);
  const kind = isHonour(card) ? 'honour' : 'spot';
  const top = highest(holding);
  return [
    `lead ${isUsual ? 'usual' : 'unusual'} ${kind}`,
    ...(isUsual ? [] : [`lead unusual ${kind}, ${placeOf(position, card)}${isHonour(top) ? '' : ' of nothing'}`]),
    ...(!isUsual && isHonour(card) && hasEqual(position, card, -1) ? [`lead lower equal, ${rankOf(card)}`] : []),
    ...(moment.trumps && !isHonour(card) && rankOf(top) === 'A' ? ['underlead ace'] : []),
  ];
}

function openingLead(position: Position, card: Card): Traits {
  const { holding, suit, moment } = position;
  const kind = moment.trumps === null ? 'notrump' : suit === moment.trumps ? 'trump' : 'side suit';
  const choice = [
    `length ${Math.min(5, holding.length)}`,
    `headed ${headOf(holding)}`,
    ...(holding.length <= 2 && isHonour(highest(holding)) ? ['short honour'] : []),
    ...(hasSequence(holding) ? ['sequence'] : []),
    ...(kind === 'trump' ? [] : biddersOf(position)),
    ...(moment.contract.level >= 5 && rankOf(highest(holding)) === 'A' ? ['ace against a high contract'] : []),
    ...(kind === 'notrump' && 'SH'.includes(suit) ? ['major'] : []),
  ];
  return [
    ...choice.map((trait) => `opening lead, ${kind}, ${trait}`),
    ...obedienceOf(position),
    ...styleOf(position, card),
  ];
}

function historyOf({ moment, suit }: Position): string {
  if (suit === moment.trumps) return 'trumps';
  if (hasLed(moment, getPartner(moment.turn), suit) || hasLed(moment, moment.turn, suit)) return 'our suit';
  return isFirstRound(moment, suit) ? 'new suit' : 'their suit';
}

function blocksSuit({ holding, dummy, others }: Position, card: Card): boolean {
  const top = highest(holding);
  const theirs = withoutCards(others, dummy);
  const isEqual = (other: Card): boolean => above(other, theirs).length === above(top, theirs).length;
  return holding.length === 2 && dummy.length > 2 && isHonour(top) && !isEqual(card) && dummy.some(isEqual);
}

function laterLead(position: Position, card: Card): Traits {
  const { holding, role, moment, dummy, others } = position;
  const top = highest(holding);
  const isTop = role === 'defender' ? card === top : above(card, others).length === above(top, others).length;
  const history = historyOf(position);
  const solid = hasEqual(position, top, 1) ? 'solid ' : '';
  const dummyHas = dummy.length === 0 ? 'nothing' : dummy.includes(highest(others)) ? 'the best' : 'some';
  const traits = [
    `${history}${moment.trumps ? '' : ' at notrump'}, length ${Math.min(4, holding.length)}`,
    `${history}, headed ${solid}${standingOf(position, top)}`,
    `${history}, dummy has ${dummyHas}`,
    `${standingOf(position, card)}, ${isTop ? `${solid}top` : card === lowest(holding) ? 'lowest' : 'middle'}`,
    ...(role === 'defender' && hasEqual(position, card, -1)
      ? [`lower equal ${isHonour(card) ? 'honour' : 'spot'}`]
      : []),
    ...(!isTop && standingOf(position, top) === 'master' ? [`under a ${solid}master`] : []),
  ].map((trait) => `${role} leads ${trait}`);
  if (role === 'declarer') return blocksSuit(position, card) ? [...traits, BLOCKS] : traits;
  return history === 'new suit' ? [...traits, ...styleOf(position, card)] : traits;
}

/** Second hand plays low, unless it covers an honour, splits honours, or can win. `card` beats the lead. */
function secondHand(position: Position, card: Card): Traits {
  const { holding, role, moment, suit, dummy } = position;
  if (card === lowest(holding)) return [];
  const led = isHonour(moment.current.cards[0] as Card) ? 'an honour' : 'a spot';
  const standing = standingOf(position, card);
  const dummyIsNext = getNextPlayer(moment.turn) === getPartner(moment.contract.declarer);
  const next = dummyIsNext ? (above(card, dummy).length > 0 ? 'under dummy' : 'over dummy') : 'before a closed hand';
  const height = standing === 'master' ? 'master' : isHonour(card) ? 'honour' : 'spot';
  return [
    `covers ${led} with ${standing}`,
    `covers ${led} with ${height}, ${next}`,
    ...(hasEqual(position, card, -1) ? [`covers ${led} from equals, ${height}`] : []),
    ...(hasEqual(position, card, 1) ? [`covers with higher equal ${height}`] : []),
    ...(moment.trumps && suit !== moment.trumps ? [`covers in a side suit with ${height}`] : []),
  ].map((trait) => `${role} in seat 2 ${trait}`);
}

function follower(position: Position, card: Card): Traits {
  const { holding, role, moment, suit, dummy } = position;
  const { cards } = moment.current;
  const { strain, declarer } = moment.contract;
  const winner = winningIndex(cards, strain);
  const best = cards[winner] as Card;
  const wins = beats(card, best, strain);
  const whose = winner === cards.length - 2 ? "partner's" : 'their';
  const height = `${card === lowest(holding) ? 'lowest' : 'higher'} ${standingOf(position, card)}`;
  const equal = hasEqual(position, card, 1) ? [`${role} plays higher equal ${isHonour(card) ? 'honour' : 'spot'}`] : [];
  if (suit !== suitOf(cards[0] as Card)) {
    if (suit === moment.trumps)
      return [`${role} ${wins ? `ruffs ${whose} trick` : 'underruffs'}`, `ruff ${height}`, ...equal];
    return [
      `${role} discards ${height}`,
      `${role} discards from ${Math.min(5, holding.length)}`,
      `discard from ${Math.min(4, holding.length)} to ${standingOf(position, highest(holding))}`,
      ...(holding.length <= dummy.length && role === 'defender' ? ["discard within dummy's length"] : []),
      ...equal,
    ];
  }
  if (card === lowest(holding) && !wins) return [];
  if (!wins) return [`${role} wastes ${standingOf(position, card)}`, ...equal];
  if (cards.length === 1) return secondHand(position, card);
  const hand = `${role} in seat ${cards.length + 1}`;
  const cheaper = holding[holding.indexOf(card) + 1];
  const dummyIsNext = cards.length < 3 && getNextPlayer(moment.turn) === getPartner(declarer);
  return [
    `${hand} beats ${whose} card, ${height}`,
    `${hand} beats ${whose} ${standingOf(position, best)}`,
    ...(cheaper && beats(cheaper, best, strain) && !equal.length ? [`${hand} wins dearly`] : []),
    ...(dummyIsNext && above(card, dummy).length === 0 ? [`${hand} beats dummy`] : []),
    ...(moment.trumps && suit !== moment.trumps ? [`${hand} beats ${whose} card in a side suit`] : []),
    ...equal,
  ];
}

/**
 * Whether an agreement says which of equal cards is played: in a defender's lead, in third hand, and when partner
 * splits honours. Otherwise equal cards are equal evidence, whatever the habits of the recorded players.
 */
function isOrderAgreed({ moment: { current, turn, view, trumps }, role, suit, holding }: Position): boolean {
  const [led] = current.cards;
  if (role === 'declarer') return false;
  if (!led) return true;
  const splits = turn === getPartner(view.seat) && current.cards.length === 1 && suit !== trumps && holding.length > 2;
  return suit === suitOf(led) && (current.cards.length === 2 || splits);
}

/** The ways to play from `holding`, which is what the player had left of one suit. Not for dummy. */
export function playOptions(moment: Omit<Moment, 'card'>, holding: Hand, habits: Habits): PlayOption[] {
  const suit = suitOfHolding(holding);
  const { before, current, view } = moment;
  const spent = before.slice(0, before.length - current.cards.length);
  const position: Position = {
    moment,
    habits,
    role: moment.turn === moment.contract.declarer ? 'declarer' : 'defender',
    suit,
    holding,
    dummy: withoutCards(holdingOf(view.dummy ?? [], suit), before),
    others: withoutCards(holdingOf(PACK, suit), [...spent, ...holding]),
  };
  const traitsOf = current.cards.length > 0 ? follower : before.length > 0 ? laterLead : openingLead;
  if (isOrderAgreed(position)) return holding.map((card) => ({ cards: [card], traits: traitsOf(position, card) }));
  const standing = (card: Card): number => above(card, position.others).length;
  return holding
    .filter((card) => !hasEqual(position, card, 1))
    .map((card) => ({
      cards: holding.filter((each) => standing(each) === standing(card)),
      traits: traitsOf(position, card),
    }));
}
