import { readFileSync } from 'node:fs';
import { InputError, otherSide, parseDeal, progressOf, sideOf } from '@tenace/domain';
import { describe, expect, it } from 'vitest';
import { canTake, solveCards, solvePlay, solvePosition, solveTable } from '../src/public.ts';

const POSITIONS = readFileSync(new URL('fixtures/positions.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .map((row) => ({ ...row, deal: parseDeal(row.deal) }));

function bestOf(position) {
  const declaring = sideOf(progressOf(position, position.played).turn) === sideOf(position.declarer);
  return (declaring ? Math.max : Math.min)(...Object.values(position.tricks));
}

describe('positions that DDS solved', () => {
  it('have the same value for every card, for the position, and for either side’s question', () => {
    for (const position of POSITIONS) {
      const best = bestOf(position);
      const side = sideOf(position.declarer);
      expect(solveCards(position), position.id).toEqual(position.tricks);
      expect(solvePosition(position), position.id).toBe(best);
      expect([best, best + 1].map((tricks) => canTake(position, side, tricks))).toEqual([true, false]);
      expect([13 - best, 14 - best].map((tricks) => canTake(position, otherSide(side), tricks))).toEqual([true, false]);
    }
  });

  it('have that value after the card is played', () => {
    for (const position of POSITIONS.filter((_, index) => index % 10 === 9)) {
      const [card, tricks] = Object.entries(position.tricks).at(-1);
      const totals = solvePlay({ ...position, played: [...position.played, card] });
      expect(totals).toHaveLength(position.played.length + 2);
      expect(totals.slice(-2)).toEqual([bestOf(position), tricks]);
    }
  });
});

describe('a deal with a suit in each hand', () => {
  const deal = parseDeal('N:AKQJT98765432... .AKQJT98765432.. ..AKQJT98765432. ...AKQJT98765432');
  const position = { deal, strain: 'S', declarer: 'N', played: [] };

  it('goes to the side with the trumps, or at no trumps to the leader', () => {
    const NS = { C: 0, D: 13, H: 0, S: 13, NT: 0 };
    const EW = { C: 13, D: 0, H: 13, S: 0, NT: 0 };
    expect(solveTable(deal)).toEqual({ N: NS, E: EW, S: NS, W: EW });
  });

  it('is solved to its last card', () => {
    const played = deal.N.flatMap((_, trick) => [...(trick === 0 ? 'ESWN' : 'NESW')].map((seat) => deal[seat][trick]));
    expect(solvePlay({ ...position, played })).toEqual(Array(53).fill(13));
    expect(solveCards({ ...position, played })).toEqual({});
  });

  it('is refused with an illegal play or a short hand', () => {
    expect(() => solveCards({ ...position, played: ['SA'] })).toThrow('East does not hold ♠A');
    expect(() => solveTable({ ...deal, W: deal.W.slice(1) })).toThrow(InputError);
  });
});
