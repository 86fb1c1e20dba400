import { cardingOf, parseHoldings } from '@tenace/domain';
import { expect, test } from 'vitest';
import { conventionalLead } from '../src/conventional-lead.ts';

test.each([
  ['7', '7', '7'],
  ['83', '8', '8'],
  ['K4', 'K', 'K'],
  ['852', '8', '8'],
  ['Q72', '2', '2'],
  ['K9742', '4', '4'],
  ['9753', '3', '3'],
  ['KQ4', 'K', 'K'],
  ['KQ742', '4', 'K'],
  ['KQT42', 'K', 'K'],
  ['QJT4', 'Q', 'Q'],
  ['JT83', 'J', 'J'],
  ['KJT52', 'J', 'J'],
  ['QT94', 'T', 'T'],
  ['AJT52', 'J', 'A'],
  ['AQJ52', 'Q', 'A'],
  ['AKJ52', 'A', 'A'],
  ['AK752', '5', 'A'],
  ['A8752', '5', 'A'],
  ['A82', '2', 'A'],
])('from %s, the lead is the %s at notrump and the %s against a suit', (ranks, atNotrump, againstSuit) => {
  const holding = parseHoldings(`.${ranks}..`);
  expect(conventionalLead(holding, 'NT')).toBe(`H${atNotrump}`);
  expect(conventionalLead(holding, 'S')).toBe(`H${againstSuit}`);
});

test.each([
  ['852', '2', '5'],
  ['Q72', '2', '2'],
  ['9753', '5', '7'],
  ['K853', '5', '3'],
  ['K97432', '3', '4'],
  ['83', '8', '8'],
])('from %s, third and fifth is the %s, and second and fourth the %s', (ranks, third, second) => {
  const leadUnder = (leads) => conventionalLead(parseHoldings(`.${ranks}..`), 'NT', cardingOf({ leads }));
  expect([leadUnder('third-and-fifth'), leadUnder('second-and-fourth')]).toEqual([`H${third}`, `H${second}`]);
});
