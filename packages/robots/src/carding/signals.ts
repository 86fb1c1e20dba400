import {
  beats,
  type Card,
  getPartner,
  type Hand,
  highCardPoints,
  rankValue,
  SUITS,
  type Suit,
  seatAfter,
  suitOf,
  winningIndex,
} from '@tenace/domain';
import { highest, isHonour, lowest } from '../holdings.ts';
import { canRuff, isMaster, type Knowledge, mayHold } from '../knowledge.ts';
import type { AgreementId } from './agreements.ts';

export interface Signal {
  readonly agreement: AgreementId;
  /** The spot cards that would say it better than the lowest, the clearest first. None when the message is "low". */
  readonly cards: Hand;
}

const QUEEN = 12;

const isFirstRound = (known: Knowledge, suit: Suit): boolean =>
  known.finished.every(({ cards }) => suitOf(cards[0] as Card) !== suit);

function likesLead(known: Knowledge, holding: Hand, led: Card): boolean {
  const wantsRuff = known.trumps !== null && mayHold(known, known.turn, known.trumps).length > 0;
  return rankValue(highest(holding)) >= QUEEN || (wantsRuff && holding.length === 2 && rankValue(led) > QUEEN);
}

function wantsHigherSuit(known: Knowledge, ruffed: Suit): boolean {
  const [higher = 0, lower = 0] = SUITS.filter((suit) => suit !== ruffed && suit !== known.trumps).map((suit) => {
    const holding = mayHold(known, known.turn, suit);
    return highCardPoints(holding) + (holding.some((card) => isMaster(known, card)) ? 10 : 0);
  });
  return higher > lower;
}

/** What the card's suit has to say, and whether a high card says it. */
function messageOf(known: Knowledge, card: Card, holding: Hand): [AgreementId, boolean] | null {
  const suit = suitOf(card);
  const { cards } = known.current;
  const [led] = cards;
  if (!led) {
    return canRuff(known, getPartner(known.turn), suit) ? ['suit-preference', wantsHigherSuit(known, suit)] : null;
  }
  if (suitOf(led) !== suit) {
    const hasDiscarded = known.finished.some((trick) =>
      trick.cards.some(
        (played, step) =>
          seatAfter(trick.leader, step) === known.turn &&
          ![suitOf(trick.cards[0] as Card), known.trumps].includes(suitOf(played)),
      ),
    );
    return hasDiscarded ? null : ['attitude', rankValue(highest(holding)) > QUEEN];
  }
  const { strain } = known.contract;
  const contests = cards.length > 1 && beats(card, cards[winningIndex(cards, strain)] as Card, strain);
  if (contests || !isFirstRound(known, suit)) return null;
  return cards.length === 2 ? ['attitude', likesLead(known, holding, led)] : ['count', holding.length % 2 === 0];
}

/** The signal that is due from a defender who is about to play `card`, a small one. Trumps carry no message. */
export function signalWith(known: Knowledge, card: Card): Signal | null {
  const holding = mayHold(known, known.turn, suitOf(card));
  if (known.declaring || suitOf(card) === known.trumps || holding.length < 2 || card !== lowest(holding)) return null;
  const message = isHonour(card) ? null : messageOf(known, card, holding);
  if (!message) return null;
  const [agreement, isHigh] = message;
  return { agreement, cards: isHigh ? holding.filter((spot) => spot !== card && !isHonour(spot)) : [] };
}
