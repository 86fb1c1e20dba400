import { contractOf, PACK, parseCalls, parseHand, playersOf, withoutCards } from '@tenace/domain';
import { cardsOf } from '../../domain/test/arbitraries.ts';

/**
 * South's spades, dummy's, the tricks needed from them, the play so far, the right cards and the wrong ones.
 * South is on lead. In the play, `<` comes back to hand, and `!` is East's heart return.
 */
const COMBINATIONS = [
  // Restricted choice: either of two equal honours is the same evidence.
  ['AT987', 'K654', 5, '7 J K 2 4 3', 'T98', 'A'],
  ['AT987', 'K654', 5, '7 Q K 2 4 3', 'T98', 'A'],
  ['5432', 'AKT98', 5, '2 6 A Q < 3 7', 'T98', 'K'],
  ['5432', 'AKT98', 5, '2 7 A J < 3 6', 'T98', 'K'],
  ['432', 'AJT98', 4, '2 5 8 K ! 3 6', 'JT9', 'A'],
  ['432', 'AJT98', 4, '2 5 8 Q ! 3 6', 'JT9', 'A'],
  // Finesse or drop, and which finesse.
  ['432', 'AKJT9', 5, '2 5 A 6 < 3 7', 'JT9', 'K'],
  ['65432', 'AQJT9', 5, '2 7', 'QJT9', 'A'],
  ['5432', 'AQT9', 4, '2 6', 'T9', 'AQ'],
  ['432', 'AQT98', 4, '2 5 8 J ! 3 6', 'QT9', 'A'],
  ['432', 'AKT98', 5, '2 5', 'T98', 'AK'],
  ['5432', 'KJT9', 3, '2 6', 'JT9', 'K'],
  ['5432', 'AJ98', 3, '2 6', '98', 'A'],
  ['5432', 'KT98', 2, '2 6', 'T98', 'K'],
  ['5432', 'QT98', 2, '2 6', 'T98', 'Q'],
  ['5432', 'AJT98', 4, '2 6', 'JT98', 'A'],
  ['5432', 'KQ76', 3, '2 8', 'KQ', '76'],
  ['AK32', 'QT54', 4, 'A 6 4 7 K 8 5 H6 2 9', 'T', 'Q'],
  // Which card to lead.
  ['QJ932', 'A8765', 5, '', 'QJ', '32'],
  ['Q5432', 'A876', 4, '', '5432', 'Q'],
  ['J543', 'AQ762', 5, '', '543', 'J'],
  // Which honour to cash first, against a 4-0 break.
  ['KQ952', 'A843', 5, '', '52', 'KQ'],
  ['AQ932', 'KT54', 5, '', 'AQ', '32'],
  ['AT32', 'KQ954', 5, '', '32', 'A'],
  ['Q432', 'AK965', 5, '', 'Q', '432'],
  // Safety plays.
  ['K965', 'AT874', 4, 'D2 D5 DK D6 4 2', '965', 'K'],
  ['5432', 'AQ876', 4, '2 9', 'A', 'Q'],
  ['K954', 'AJ32', 3, '4 6 A 7 2 8', '9', 'K'],
  ['432', 'AKT65', 4, '2 7 A 8 < 3 9', 'T', 'K'],
  ['65432', 'AJT98', 4, '2 7', 'JT98', 'A'],
  ['AT432', 'K98', 4, '2 5 K 6 9 7', 'T43', 'A'],
];

const SIGNS = { '<': 'D4 D6 DA D5', '!': 'H7 HK H8 H4' };

/** The side suits give plenty of entries, and all the tricks but those of the longer spade holding. */
function clubsOf(south, north) {
  if (south.length === 4 && north.length === 4) return ['AQ2', 'K43'];
  return south.length < north.length
    ? [`A${'432'.slice(south.length - 3)}`, 'K5']
    : ['A5', `K${'432'.slice(north.length - 3)}`];
}

/** The defenders have the cards that they played, and the rest by turns. */
function dealOf(S, N, contract, played) {
  const players = playersOf(contract, played);
  const [W, E] = ['W', 'E'].map((seat) => played.filter((_, index) => players[index] === seat));
  for (const card of withoutCards(PACK, [...S, ...N, ...played]))
    (W.length <= E.length || card === 'SJ' ? W : E).push(card);
  return { N, E, S, W };
}

const spades = (ranks) => [...ranks].map((rank) => `S${rank}`);

export const SUIT_COMBINATIONS = COMBINATIONS.map(([south, north, tricks, play, right, wrong]) => {
  const [southClubs, northClubs] = clubsOf(south, north);
  const level = 7 - Math.max(south.length, north.length) + tricks;
  const start = { board: 1, dealer: 'S', vul: 'None', auction: parseCalls(`${level}NT P P P`) };
  const moves = play
    .split(' ')
    .filter(Boolean)
    .map((word) => SIGNS[word] ?? (word.length === 1 ? `S${word}` : word));
  const played = cardsOf(['HJ H2 H5 HA', ...moves].join(' '));
  const hands = [`${south}.AK3.A32.${southClubs}`, `${north}.Q42.KQ4.${northClubs}`].map((hand) => parseHand(hand));
  return {
    name: `${south} opposite ${north} for ${tricks} tricks, after "${play}"`,
    board: { ...start, deal: dealOf(...hands, contractOf(start), played), played },
    right: spades(right),
    wrong: spades(wrong),
  };
});
