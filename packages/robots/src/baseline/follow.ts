import {
  beats,
  type Card,
  getNextPlayer,
  getPartner,
  type Hand,
  rankValue,
  type Suit,
  seatAfter,
  sideOf,
  suitOf,
  tricksNeeded,
  winningIndex,
} from '@tenace/domain';
import { highest, isHonour, lowest } from '../holdings.ts';
import { above, canRuff, equalsOf, type Knowledge, mayHold } from '../knowledge.ts';
import { discard } from './discard.ts';

/** The trick so far, from the hand on turn. */
interface Contest {
  readonly led: Suit;
  readonly best: Card;
  readonly partnerIsWinning: boolean;
  /** The legal cards that beat `best`. */
  readonly winners: Hand;
  /** What an opponent who has yet to play could hold in the suit led. */
  readonly threats: Hand;
  /** Partner's cards in the suit led, when declarer can see them and they have yet to play. */
  readonly support: Hand;
}

function contestOf(known: Knowledge): Contest {
  const { cards } = known.current;
  const { strain } = known.contract;
  const led = suitOf(cards[0] as Card);
  const index = winningIndex(cards, strain);
  const best = cards[index] as Card;
  return {
    led,
    best,
    partnerIsWinning: index === cards.length - 2,
    winners: known.legal.filter((card) => beats(card, best, strain)),
    threats: cards.length < 3 ? mayHold(known, getNextPlayer(known.turn), led) : [],
    support: known.declaring && cards.length === 1 ? mayHold(known, getPartner(known.turn), led) : [],
  };
}

const dangerTo = (card: Card, { threats }: Contest): number => above(card, threats).length;

const partnerCanWin = (contest: Contest): boolean =>
  above(contest.best, contest.support).some((card) => dangerTo(card, contest) === 0);

/** The lowest card that does as well as the highest would. */
function highEnough(contest: Contest): Card {
  const danger = dangerTo(highest(contest.winners), contest);
  return lowest(contest.winners.filter((card) => dangerTo(card, contest) === danger));
}

/** Whether second hand has cause to take a sure winner at once. */
function shouldRise(known: Knowledge, { led, best, support }: Contest): boolean {
  if (known.declaring) return known.trumps !== null || !above(best, support).some(isHonour);
  if (known.won[sideOf(known.turn)] === 13 - tricksNeeded(known.contract)) return true;
  if (equalsOf(known, highest(known.legal)).length > 1) return true;
  if (known.trumps === null || led === known.trumps) return false;
  const dummyIsOut = mayHold(known, getPartner(known.contract.declarer), led).length === 0;
  return dummyIsOut || known.finished.some(({ cards }) => suitOf(cards[0] as Card) === led);
}

function secondHand(known: Knowledge, contest: Contest): Card {
  const { best, winners } = contest;
  if (partnerCanWin(contest)) return lowest(known.legal);
  const card = highEnough(contest);
  if (dangerTo(card, contest) === 0 && shouldRise(known, contest)) return card;
  const coversAnHonour = rankValue(best) > 10;
  return lowest(coversAnHonour ? winners : known.legal);
}

/** A finesse needs the missing honour to be with the second hand. */
const mayFinesse = (known: Knowledge, { led }: Contest): boolean =>
  known.declaring && mayHold(known, seatAfter(known.turn, -1), led).length > 0;

/** With a tenace over the second hand, declarer plays the lower card, unless the missing honour is likely to drop. */
function finesse(known: Knowledge, contest: Contest): Card | undefined {
  if (!mayFinesse(known, contest) || contest.threats.length < 3) return undefined;
  const masters = contest.winners.filter((card) => dangerTo(card, contest) === 0).length;
  if (masters !== 1) return undefined;
  return contest.winners.findLast((card) => isHonour(card) && dangerTo(card, contest) === 1);
}

function thirdHand(known: Knowledge, contest: Contest): Card {
  const card = finesse(known, contest) ?? highEnough(contest);
  if (!contest.partnerIsWinning) return card;
  const danger = dangerTo(contest.best, contest);
  const runsAnHonour = isHonour(contest.best) && danger === 1 && mayFinesse(known, contest);
  return runsAnHonour || danger <= dangerTo(card, contest) ? lowest(known.legal) : card;
}

function ruffOrDiscard(known: Knowledge, contest: Contest): Card {
  const { winners, best, led } = contest;
  const next = getNextPlayer(known.turn);
  const mayBeRuffed = known.current.cards.length < 3 && canRuff(known, next, led);
  const isOurs = contest.partnerIsWinning ? dangerTo(best, contest) === 0 : partnerCanWin(contest);
  if (winners.length === 0 || (isOurs && !mayBeRuffed)) return discard(known);
  if (!mayBeRuffed) return lowest(winners);
  const overruffs = mayHold(known, next, suitOf(highest(winners)));
  const safe = winners.findLast((trump) => above(trump, overruffs).length === 0);
  return safe ?? (isOurs ? discard(known) : lowest(winners));
}

/** The card to play once someone else has led. */
export function follow(known: Knowledge): Card {
  const contest = contestOf(known);
  if (suitOf(highest(known.legal)) !== contest.led) return ruffOrDiscard(known, contest);
  if (contest.winners.length === 0) return lowest(known.legal);
  // The fourth hand is a third hand with nothing left to fear.
  return known.current.cards.length === 1 ? secondHand(known, contest) : thirdHand(known, contest);
}
