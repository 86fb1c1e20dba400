import { checkPlay, chooserOf, contractOf, getPartner, parseCalls, parseHand } from '@tenace/domain';
import { cardsOf } from '../../domain/test/arbitraries.ts';

export const NOTRUMP = '1NT P 3NT P P P';
export const SPADES = '1S P 4S P P P';

/** The view of whoever chooses the next card. South deals and declares, so West leads and North is dummy. */
export function position(calls, hand, dummy = '', cards = '') {
  const board = { dealer: 'S', vul: 'None', auction: parseCalls(calls), played: cardsOf(cards) };
  const view = { ...board, seat: chooserOf(board), hand: parseHand(hand), dummy: dummy ? parseHand(dummy) : null };
  const contract = contractOf(board);
  if (view.dummy?.some((card) => view.hand.includes(card))) throw new Error('The two hands share a card.');
  checkPlay({ [view.seat]: view.hand, [getPartner(contract.declarer)]: view.dummy ?? [] }, contract, view.played);
  return view;
}
