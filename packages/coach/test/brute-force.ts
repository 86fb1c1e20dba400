import {
  contractOf,
  getPlayerRole,
  getVisibleHands,
  playableCards,
  progressOf,
  remainingCards,
  SEATS,
  seatAfter,
  sideOf,
  winningIndex,
} from '@tenace/domain';

const choose = (cards, count) =>
  count === 0
    ? [[]]
    : cards.flatMap((card, index) => choose(cards.slice(index + 1), count - 1).map((rest) => [card, ...rest]));

/** Every way in which the remaining cards could lie, for all that the person has seen. */
export function allLayouts(state) {
  const hands = Object.fromEntries(SEATS.map((seat) => [seat, remainingCards(state, seat)]));
  const [one, other] = SEATS.filter((seat) => !getVisibleHands(state).has(seat));
  const { finished, current } = progressOf(contractOf(state), state.played);
  const revokes = (layout) =>
    [...finished, current].some(({ leader, cards }) =>
      cards.some(
        ([suit], step) =>
          suit !== cards[0][0] && layout[seatAfter(leader, step)].some(([held]) => held === cards[0][0]),
      ),
    );
  const unseen = [...hands[one], ...hands[other]];
  return choose(unseen, hands[one].length)
    .map((cards) => ({ ...hands, [one]: cards, [other]: unseen.filter((card) => !cards.includes(card)) }))
    .filter((layout) => !revokes(layout));
}

/** The most tricks that one way of playing takes on all these layouts, by trying every card. */
export function sureTricks(state, possible) {
  const contract = contractOf(state);
  const ours = (seat) => sideOf(seat) === sideOf(state.userPosition);
  const chooses = (seat) => (getPlayerRole(state) === 'defender' ? seat === state.userPosition : ours(seat));
  function takes(need, layouts, leader, trick) {
    if (trick.length === 4) {
      const winner = seatAfter(leader, winningIndex(trick, contract.strain));
      const still = need - Number(ours(winner));
      return still === 0 || (still <= layouts[0][winner].length && takes(still, layouts, winner, []));
    }
    const seat = seatAfter(leader, trick.length);
    const byCard = new Map();
    for (const layout of layouts)
      for (const card of playableCards(layout[seat], trick)) {
        if (!byCard.has(card)) byCard.set(card, []);
        byCard.get(card).push({ ...layout, [seat]: layout[seat].filter((held) => held !== card) });
      }
    const works = ([card, rest]) => takes(need, rest, leader, [...trick, card]);
    return chooses(seat) ? [...byCard].some(works) : [...byCard].every(works);
  }
  const { current } = progressOf(contract, state.played);
  let tricks = 0;
  while (takes(tricks + 1, possible, current.leader, current.cards)) tricks++;
  return tricks;
}
