import { playableCards, seatAfter, sideOf, winningIndex, withoutCards } from '@tenace/domain';

/** Plays one card of an ending `{hands, strain, leader, trick}`; `winner` is set when that finishes a trick. */
export function play(ending, card) {
  const seat = turnOf(ending);
  const hands = { ...ending.hands, [seat]: withoutCards(ending.hands[seat], [card]) };
  const trick = [...ending.trick, card];
  if (trick.length < 4) return { ...ending, hands, trick, winner: null };
  const winner = seatAfter(ending.leader, winningIndex(trick, ending.strain));
  return { ...ending, hands, trick: [], leader: winner, winner };
}

export const turnOf = (ending) => seatAfter(ending.leader, ending.trick.length);

export const legalCards = (ending) => playableCards(ending.hands[turnOf(ending)], ending.trick);

/** The tricks that `side` takes after `card`, by plain alpha-beta over every legal card. */
export function tricksAfter(ending, card, side, alpha = -1, beta = 14) {
  const next = play(ending, card);
  const won = next.winner && sideOf(next.winner) === side ? 1 : 0;
  const cards = legalCards(next);
  if (cards.length === 0) return won;
  const maximising = sideOf(turnOf(next)) === side;
  let [low, high] = [alpha, beta];
  for (const reply of cards) {
    const tricks = won + tricksAfter(next, reply, side, low - won, high - won);
    if (maximising) low = Math.max(low, tricks);
    else high = Math.min(high, tricks);
    if (low >= high) break;
  }
  return maximising ? low : high;
}
