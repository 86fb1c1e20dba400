import { parseCalls, parseHand } from '@tenace/domain';
import { expect, it } from 'vitest';
import { holdsUnder, loadSystem } from '../src/index.ts';

const playing = (source) => ({ NS: loadSystem(source), EW: loadSystem('sayc') });

const turn = (auction, calls) => ({
  dealer: 'N',
  vul: 'None',
  auction: parseCalls(auction),
  hand: parseHand('K42.Q83.AJ952.74'),
  calls,
});

it('holds under a pack that changes nothing in the auction', () => {
  const pack = { 'own.yaml': 'format: 1\nname: Ours\nextends: sayc\ncarding: { attitude: upside-down }\n' };
  expect(holdsUnder(playing(pack), playing('sayc'), turn('1NT P', ['3NT', '2NT']))).toBe(true);
});

it('does not hold when an earlier call means something else', () => {
  expect(holdsUnder(playing('acol'), playing('sayc'), turn('1NT P', ['3NT', '2NT']))).toBe(false);
});

it('does not hold when one of the choices does', () => {
  expect(holdsUnder(playing('two-over-one'), playing('sayc'), turn('1S P', ['2D']))).toBe(false);
});
