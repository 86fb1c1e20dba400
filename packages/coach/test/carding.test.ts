import { expect, test } from 'vitest';
import { defendingWith } from '../../robots/test/positions.ts';
import { reviewCard } from '../src/index.ts';
import { boardOf, STAKES } from './boards.ts';

const DEAL = 'N:KQJ4.T63.AQJT.KQ 2.Q92.8765.87654 AT9876.875.K9.A2 53.AKJ4.432.JT93';

function notesOn(cards, carding = {}) {
  const played = cards.split(' ');
  const board = boardOf(DEAL, '1S Pass 4S Pass Pass Pass', played.slice(0, -1).join(' '));
  return reviewCard({ ...STAKES, ...defendingWith(carding), board, card: played.at(-1) }).carding;
}

const textsOn = (cards, carding) => notesOn(cards, carding).map(({ text }) => text);

test("a review says what partner's signal meant, as data and in words", () => {
  expect(notesOn('HA H3 H9 H5 HK')).toMatchObject([
    {
      seat: 'E',
      finding: { signal: { agreement: 'attitude', suit: 'H', encourages: true } },
      kept: true,
      text: "Partner's ♥9 encouraged hearts.",
    },
  ]);
  expect(textsOn('HA H3 H2 H5 HK', { attitude: 'upside-down' })).toEqual(["Partner's ♥2 encouraged hearts."]);
});

test('it tells the person when their signal broke the agreement, and not when it kept it', () => {
  expect(textsOn('HA H3 H2').at(-1)).toBe(
    'Your ♥2 discouraged hearts, which broke your agreement: the agreed card was the ♥9.',
  );
  expect(textsOn('HA H3 H2', { attitude: 'upside-down' }).at(-1)).toBe('Your ♥2 encouraged hearts.');
});

test('it tells the person when their lead broke the agreement', () => {
  expect(textsOn('HA', { 'ace-king': 'king' })).toEqual([
    expect.stringMatching(/^Your ♥A broke your agreement on leads: the agreed card was the ♥K\. Lead the king/),
  ]);
});

test('declarer has no agreements to keep', () => {
  expect(notesOn('HA H3 H9 H8')).toEqual([]);
});
