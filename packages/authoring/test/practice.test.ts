import { chooseCall, loadSystem, turnsToCall } from '@tenace/bidding';
import { seededRandom } from '@tenace/domain';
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
  let attempts = 0;
  const search = { systems, topic: { convention }, seat: 'E' as const, board: 1, random: seededRandom(1) };
  const board = practiceBoard({ ...search, goOn: () => attempts++ < 2000 });
  const told = [];
  for (const { seat, hand, situation, make } of turnsToCall(board)) {
    const { call, meaning } = chooseCall(systems, situation, hand);
    if (seat === 'E' || seat === 'W') told.push(meaning.reasons.join());
    make(call);
  }
  expect(told.join()).toMatch(words);
});
