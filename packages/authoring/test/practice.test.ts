import { chooseCall, loadSystem, turnsToCall } from '@tenace/bidding';
import { highCardPoints, seededRandom, suitOf } from '@tenace/domain';
import { expect, test } from 'vitest';
import { practiceBoard } from '../src/index.ts';

const ours = loadSystem({ 'p.yaml': 'format: 1\nextends: two-over-one\nwith: [smolen, landy, gambling-3nt]' });
const systems = { NS: loadSystem('acol'), EW: ours };

test.each([
  ['smolen', /Smolen/],
  ['landy', /Landy/],
  ['gambling-3nt', /Gambling/],
  ['fourth-suit-game', /Fourth suit, forcing to game/],
])('%s comes up for the person, against another system', (convention, words) => {
  const search = { systems, topic: { convention }, seat: 'E' as const, board: 1, random: seededRandom(1) };
  const board = practiceBoard(search);
  const told = [];
  for (const { seat, hand, situation, make } of turnsToCall(board)) {
    const { call, meaning } = chooseCall(systems, situation, hand);
    if (seat === 'E' || seat === 'W') told.push(meaning.reasons.join());
    make(call);
  }
  expect(told.join()).toMatch(words);
});

const withRules = (rules) => ({
  NS: loadSystem({ 'p.yaml': `format: 1\nextends: sayc\nrules: ${JSON.stringify(rules)}` }),
  EW: loadSystem('sayc'),
});

test('a hand that is dealt once in millions is built, and so is the reply to it', () => {
  const rare = withRules([
    { id: 'freak', auction: 'start', call: '5NT', when: 'spades >= 7, clubs >= 6, hcp >= 18', kind: 'freak' },
    { id: 'reply', auction: '... @freak (any)', call: '7S', when: 'spades >= 3' },
  ]);
  const { deal } = practiceBoard({
    systems: rare,
    topic: { rule: 'reply' },
    seat: 'S',
    board: 1,
    random: seededRandom(1),
  });
  expect(deal.N.every((card) => 'SC'.includes(suitOf(card)))).toBe(true);
  expect(highCardPoints(deal.N)).toBeGreaterThanOrEqual(18);
});

test('a search can be stopped', () => {
  const check = () => {
    throw new Error('Stopped.');
  };
  const search = { systems, topic: { convention: 'landy' }, seat: 'E' as const, board: 1, random: seededRandom(1) };
  expect(() => practiceBoard({ ...search, check })).toThrow('Stopped.');
});
