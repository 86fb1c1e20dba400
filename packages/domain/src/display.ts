import { type Call, type Contract, isBid, levelOf, type Strain, strainOf, tricksNeeded } from './calls.ts';
import { type Card, type Hand, holdingOf, rankOf, SUIT_SYMBOLS, SUITS, type Suit, suitOf } from './cards.ts';

// What people read: suit symbols and "10". The notation that programs exchange is in notation.ts.

export const displayRank = (card: Card): string => (rankOf(card) === 'T' ? '10' : rankOf(card));

export const displayCard = (card: Card): string => SUIT_SYMBOLS[suitOf(card)] + displayRank(card);

export const displayStrain = (strain: Strain): string => (strain === 'NT' ? strain : SUIT_SYMBOLS[strain]);

export const displayCall = (call: Call): string =>
  isBid(call) ? `${levelOf(call)}${displayStrain(strainOf(call))}` : call;

export const displayContract = (contract: Omit<Contract, 'declarer'>): string =>
  `${contract.level}${displayStrain(contract.strain)}${contract.risk}`;

/** "K 10 4", or a dash for a void. */
export const displayHolding = (hand: Hand, suit: Suit): string =>
  holdingOf(hand, suit).map(displayRank).join(' ') || '—';

export const displayHand = (hand: Hand): string =>
  SUITS.map((suit) => `${SUIT_SYMBOLS[suit]} ${displayHolding(hand, suit)}`).join('  ');

export const displaySigned = (value: number): string => (value > 0 ? `+${value}` : value < 0 ? `−${-value}` : '0');

/** "4♠ S +1", "3NT W =" or "5♦X E −2". */
export function displayOutcome(contract: Contract, tricks: number): string {
  const over = tricks - tricksNeeded(contract);
  return `${displayContract(contract)} ${contract.declarer} ${over === 0 ? '=' : displaySigned(over)}`;
}
