import {
  bySeat,
  cardsIn,
  checkPlay,
  chooserOf,
  contractOf,
  getPartner,
  parseCalls,
  parseHand,
  seatIndex,
  seededRandom,
} from '@tenace/domain';
import { cardsOf } from '../../domain/test/arbitraries.ts';
import { sampleLayouts } from '../src/index.ts';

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

export const ask = (view, more = {}) => ({ ...view, scoring: 'imps', seed: 1, samples: 16, ...more });

/** For a request: East-West play a system with this carding. */
export const defendingWith = (carding) => ({
  systems: { EW: { 'ours.json': JSON.stringify({ format: 1, extends: 'sayc', carding }) } },
});

export function sample(view, count) {
  const layouts = sampleLayouts({ ...view, scoring: 'imps', seed: 1 }, seededRandom(1));
  return Array.from({ length: count }, () => layouts.next().value);
}

export const dealOf = ({ dealt }) =>
  bySeat((seat) => [0, 1, 2, 3].flatMap((suit) => cardsIn(suit, dealt[4 * seatIndex(seat) + suit])));

export const weightOf = (layouts) => layouts.reduce((sum, { weight }) => sum + weight, 0);

/** The chance that the viewer gives to something about the deal. */
export function shareOf(view, isTrueOf, count = 200) {
  const layouts = sample(view, count);
  return weightOf(layouts.filter((layout) => isTrueOf(dealOf(layout)))) / weightOf(layouts);
}
