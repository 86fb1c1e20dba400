import { type Deal, PACK, sortCards } from './cards.ts';
import { type Random, shuffled } from './random.ts';
import { bySeat, seatIndex } from './seats.ts';

export function dealCards(random: Random): Deal {
  const pack = shuffled(PACK, random);
  return bySeat((seat) => sortCards(pack.slice(13 * seatIndex(seat), 13 * seatIndex(seat) + 13)));
}
