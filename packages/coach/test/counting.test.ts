import { bidOut, explainAuction } from '@tenace/bidding';
import {
  afterMove,
  bySuit,
  checkPlay,
  contractOf,
  createGameState,
  dealCards,
  displayCard,
  getVisibleHands,
  highCardPoints,
  holdingOf,
  legalCards,
  randomItem,
  remainingCards,
  SEATS,
  SUITS,
  seededRandom,
  shuffled,
  sortCards,
  tableView,
  withoutCards,
} from '@tenace/domain';
import { systemsOf } from '@tenace/robots';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countHands } from '../src/counting/count.ts';

const systems = systemsOf({});

const countOn = (state) => countHands(tableView(state), explainAuction(systems, state));

/** The auction is that of another deal when `isMisleading`. The cards are played at random. */
function position(seed, cards, userPosition, isMisleading) {
  const random = seededRandom(seed);
  const [deal, other] = [dealCards(random), dealCards(random)];
  const board = { board: 1, dealer: 'N', vul: 'None', deal, played: [], userPosition };
  let state = { ...board, auction: bidOut(systems, { ...board, deal: isMisleading ? other : deal }) };
  fc.pre(contractOf(state) !== null);
  while (state.played.length < cards) state = afterMove(state, randomItem(legalCards(state), random));
  return state;
}

const positions = (min = 0) =>
  fc.tuple(fc.nat(), fc.integer({ min, max: 51 }), fc.constantFrom(...SEATS), fc.boolean());

const hiddenIn = (state) => SEATS.filter((seat) => !getVisibleHands(state).has(seat));
const outIn = (state) => hiddenIn(state).flatMap((seat) => remainingCards(state, seat));
const figuresOf = (hand) => [highCardPoints(hand), ...SUITS.map((suit) => holdingOf(hand, suit).length)];
const rangesOf = ({ hcp, lengths }) => [hcp, ...SUITS.map((suit) => lengths[suit])];

/** The cards that are out, given to the hidden hands in this order; null if someone would have revoked. */
function redealt(state, cards) {
  const [deal, left] = [{ ...state.deal }, [...cards]];
  for (const seat of hiddenIn(state)) {
    const held = remainingCards(state, seat);
    deal[seat] = sortCards([...withoutCards(deal[seat], held), ...left.splice(0, held.length)]);
  }
  try {
    checkPlay(deal, contractOf(state), state.played);
    return { ...state, deal };
  } catch {
    return null;
  }
}

function trueAnswer(state, { kind, suit, seat }) {
  if (kind === 'out') return holdingOf(outIn(state), suit).length;
  if (kind === 'highest') return displayCard(holdingOf(outIn(state), suit)[0]);
  if (kind === 'length') return holdingOf(state.deal[seat], suit).length;
  if (kind === 'points-played') return highCardPoints(state.deal[seat].filter((card) => state.played.includes(card)));
  return highCardPoints(hiddenIn(state).flatMap((each) => state.deal[each]));
}

test('what it calls certain is true, every answer is right, and no suggestion goes beyond what is certain', () => {
  const property = fc.property(positions(), (args) => {
    const state = position(...args);
    const { certain, suggested, questions } = countOn(state);
    expect(certain.hands.map(({ seat }) => seat).sort()).toEqual(hiddenIn(state).sort());
    for (const [place, hand] of certain.hands.entries()) {
      const likely = rangesOf(suggested.hands[place]);
      for (const [index, figure] of figuresOf(state.deal[hand.seat]).entries()) {
        const [least, most] = rangesOf(hand)[index];
        for (const row of [
          [least, figure, most],
          [least, ...likely[index], most],
        ])
          expect(row).toEqual(row.toSorted((a, b) => a - b));
      }
      expect(remainingCards(state, hand.seat)).toEqual(expect.arrayContaining(hand.holds));
    }
    for (const question of questions) {
      expect(question.answer).toBe(String(trueAnswer(state, question)));
      expect(question.choices).toContain(question.answer);
    }
    expect(JSON.stringify([certain, suggested, questions])).not.toMatch(/undefined|NaN|null|Infinity/);
  });
  fc.assert(property, { numRuns: 80 });
});

const subsets = (cards, size) =>
  size === 0
    ? [[]]
    : cards.flatMap((card, index) => subsets(cards.slice(index + 1), size - 1).map((rest) => [card, ...rest]));

test('it finds all that is certain: in an ending, its ranges are those of every layout that is possible', () => {
  const property = fc.property(positions(33), (args) => {
    const state = position(...args);
    const out = outIn(state);
    const layouts = subsets(out, remainingCards(state, hiddenIn(state)[0]).length).flatMap(
      (first) => redealt(state, [...first, ...withoutCards(out, first)]) ?? [],
    );
    for (const hand of countOn(state).certain.hands) {
      const figures = layouts.map(({ deal }) => figuresOf(deal[hand.seat]));
      const columns = figures[0].map((_, index) => figures.map((each) => each[index]));
      expect(rangesOf(hand)).toEqual(columns.map((column) => [Math.min(...column), Math.max(...column)]));
      expect(hand.holds).toEqual(
        sortCards(out.filter((card) => layouts.every(({ deal }) => deal[hand.seat].includes(card)))),
      );
    }
  });
  fc.assert(property, { numRuns: 30 });
});

test('moving the hidden cards changes nothing that it says', () => {
  const property = fc.property(positions(), fc.nat(), (args, seed) => {
    const [state, random] = [position(...args), seededRandom(seed)];
    const moved = Array.from({ length: 10 }, () => redealt(state, shuffled(outIn(state), random))).find(
      (each) => each && JSON.stringify(each.deal) !== JSON.stringify(state.deal),
    );
    fc.pre(moved !== undefined);
    expect(countOn(moved)).toEqual(countOn(state));
  });
  fc.assert(property, { numRuns: 40 });
});

const ANY = { hcp: [0, 37], lengths: bySuit(() => [0, 13]) };

/** South declares 4♥, with 21 points. West has six spades and the ♣K; East has two spades. */
function southDeclaring(play, shown) {
  const state = createGameState({
    deal: 'N:874.KJ6.K742.AQ5 Q2.983.QJ98.8762 53.AQT742.T65.JT AKJT96.5.A3.K943',
    dealer: 'W',
    auction: '1S Pass Pass 4H Pass Pass Pass'.split(' '),
    play: play.split(' '),
  });
  const meanings = state.auction.map((_, index) => ({ ...ANY, usual: { ...ANY, ...shown['WNES'[index % 4]] } }));
  return countHands(tableView(state), meanings);
}

const THREE_SPADES = 'SA S4 SQ S3 SK S7 S2 S5 SJ S8 C2';

test('a hand that shows out gives the count of both', () => {
  const { certain } = southDeclaring(THREE_SPADES, {});
  expect(certain.reasons).toEqual(
    expect.arrayContaining([
      'West has shown three spades, and has played 8 points (♠A K J).',
      'East showed out of spades at trick 3, and so began with two.',
      'West began with six spades: you could see five, and East had two.',
      'So West holds ♠10 9 6.',
    ]),
  );
});

test("one hand's pass places an honour in the other, but not for certain", () => {
  const { certain, suggested } = southDeclaring(THREE_SPADES, { E: { hcp: [0, 5] } });
  expect(suggested.reasons).toContain('So West probably holds ♦A.');
  expect(suggested.hands[0].hcp).toEqual([15, 18]);
  expect(certain.hands[0].holds).not.toContain('DA');
});

test('a suggestion is dropped when the play disproves it, or when the calls cannot all be true', () => {
  const five = { lengths: { ...ANY.lengths, S: [5, 5] }, hcp: [16, 18] };
  const { suggested } = southDeclaring(THREE_SPADES, { W: five, E: { hcp: [0, 1] } });
  expect(suggested.hands[0]).toMatchObject({ lengths: { S: [6, 6] }, hcp: [16, 18] });
  expect(suggested.reasons).toContain('The cards rule out five spades: West began with six spades.');
  const weak = southDeclaring(THREE_SPADES, { W: { hcp: [8, 10] }, E: { hcp: [0, 5] } });
  expect(weak.suggested.reasons).toContain('The rest of the auction and the play do not fit at most 5 points.');
});
