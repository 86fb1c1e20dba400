import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { displayOutcome, duplicateScore, impsFor, parseContract, scoreNS } from '../src/index.ts';

const contractBy = (declarer, text) => ({ ...parseContract(text), declarer });

describe('Law 77: duplicate scoring', () => {
  test('every contract, vulnerability and number of tricks', () => {
    const text = readFileSync(new URL('fixtures/scoring.jsonl', import.meta.url), 'utf8');
    const rows = text
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    const wrong = rows.filter(
      (row) => duplicateScore(parseContract(row.contract), row.vulnerable, row.tricks) !== row.score,
    );
    expect(rows).toHaveLength(2940);
    expect(wrong).toEqual([]);
  });

  test.each([
    ['4S', 'S', 'NS', 10, 620, '4♠ S ='],
    ['4S', 'N', 'EW', 11, 450, '4♠ N +1'],
    ['3NT', 'W', 'EW', 9, -600, '3NT W ='],
    ['5DX', 'E', 'NS', 9, 300, '5♦X E −2'],
    ['5DX', 'E', 'All', 9, 500, '5♦X E −2'],
  ])('%s by %s, %s vulnerable, taking %i, is %i to North-South', (text, declarer, vul, tricks, score, outcome) => {
    expect(scoreNS(contractBy(declarer, text), vul, tricks)).toBe(score);
    expect(displayOutcome(contractBy(declarer, text), tricks)).toBe(outcome);
  });

  test('a passed-out board scores nothing', () => {
    expect(scoreNS(null, 'All', 0)).toBe(0);
  });
});

describe('Law 78B: the IMP scale', () => {
  const scale = `0-10 20-40 50-80 90-120 130-160 170-210 220-260 270-310 320-360 370-420 430-490 500-590 600-740
    750-890 900-1090 1100-1290 1300-1490 1500-1740 1750-1990 2000-2240 2250-2490 2500-2990 3000-3490 3500-3990
    4000-15200`;

  test.each(scale.split(/\s+/).map((range, imps) => [range, imps]))('%s points are %i, won or lost', (range, imps) => {
    for (const points of range.split('-').map(Number)) {
      expect(impsFor(points)).toBe(imps);
      expect(impsFor(-points)).toBe(0 - imps);
    }
  });
});
