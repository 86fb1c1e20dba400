import { afterMove, legalCards, PACK, parseDeal, randomItem, SEATS, seededRandom, shuffled } from '@tenace/domain';

/** South declares. */
export const boardOf = (deal, bid, played = '', rest = {}) => ({
  board: 1,
  dealer: 'S',
  vul: 'None',
  deal: typeof deal === 'string' ? parseDeal(deal) : deal,
  auction: [bid, 'Pass', 'Pass', 'Pass'],
  played: played.split(' ').filter(Boolean),
  userPosition: 'S',
  ...rest,
});

/** A random deal, played at random until `cardsLeft` remain, with the person in any seat. */
export function randomEnding(seed, cardsLeft) {
  const random = seededRandom(seed);
  const pack = shuffled(PACK, random);
  const deal = Object.fromEntries(SEATS.map((seat, index) => [seat, pack.slice(13 * index, 13 * index + 13)]));
  let state = boardOf(deal, randomItem(['1S', '1D', '1NT'], random), '', { userPosition: randomItem(SEATS, random) });
  while (state.played.length < 52 - cardsLeft) state = afterMove(state, randomItem(legalCards(state), random));
  return state;
}
