import { seededRandom, shuffled } from '@tenace/domain';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadSystem } from '../src/index.ts';
import { BUILT_IN_FILES, withEdition } from '../src/packs/edition.ts';
import { asking } from './asking.ts';
import { bothPlay, randomTables } from './auctions.ts';

const over = (text) => ({ 'mine.yaml': `format: 1\nextends: sayc\n${text}` });
const alone = (rule) => ({ 'mine.yaml': `format: 1\nrules:\n  - id: mine\n    ${rule.join('\n    ')}` });

test('shuffling the rules and the files changes no call and no meaning', () => {
  const random = seededRandom(3);
  const files = shuffled(Object.entries(BUILT_IN_FILES), random).map(([name, text]) => {
    const file = parse(text);
    return [name, JSON.stringify({ ...file, rules: shuffled(file.rules ?? [], random) })];
  });
  const choices = (source) => [...randomTables(bothPlay(source), 40, seededRandom(4))].map((table) => table.choices);
  expect(choices(withEdition('sayc', Object.fromEntries(files)))).toEqual(choices('sayc'));
});

test.each([
  ['clean', (text) => text],
  ['a byte-order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['calls as people type them', (text) => text.replace('1NT (Pass)', '1n (p)').replace('2C', '2♣')],
])('a pack loads the same with %s', (_, retype) => {
  const text = alone(['auction: 1NT (Pass)', 'call: 2C', 'when: hcp 8-9'])['mine.yaml'];
  const system = asking({ 'mine.yaml': retype(text) });
  expect(system.call('1NT P', 'K84.Q92.K73.J864')).toBe('2C');
  expect(system.meaning('1NT P 2C').hcp).toEqual([8, 9]);
});

test('a pack changes one field of a rule, and the rest of the system follows', () => {
  const weak = asking(over('rules:\n  - id: open-1nt\n    when: hcp 12-14, balanced'));
  expect(weak.call('', 'KQ84.A92.K73.J86')).toBe('1NT');
  expect(weak.meaning('1NT').text).toBe('Notrump opening. 12–14 HCP, balanced.');
  expect(weak.call('1NT P', 'KQ4.A92.Q73.J864')).toBe('2NT');
  expect(weak.meaning('1D P 1S P 1NT').hcp[1]).toBe(17);
});

test('a pack switches off conventions and rules, and adds its own', () => {
  const mine = asking(
    over(`without: [transfers]
rules:
  - { id: weak-two, enabled: false }
  - { id: splinter, auction: 1M, call: 4m, when: [M >= 4, m <= 1, hcp 10-14], forcing: game, alert: true, description: "Short in {m}" }`),
  );
  expect(mine.meaning('1NT P 2D').alert).toBe(false);
  expect(mine.call('', '84.KQJ973.Q73.86')).toBe('Pass');
  expect(mine.call('1S P', 'KQ84.A92.K9732.8')).toBe('4C');
  expect(mine.meaning('1S P 4C').text).toBe('Short in clubs. 10–14 HCP, 4+ spades, at most 1 club. Forcing to game.');
});

test.each([
  ['higher', 'AKQ4.A932.K9732.', '1S'],
  ['cheaper', 'AKQ4.A932.K9732.', '1D'],
  ['[longer, higher]', 'AKQ4.A9732.K973.', '1H'],
  ['[longer, cheaper]', 'AKQ43.A9732.K97.', '1H'],
])('prefer: %s ranks the suits of %s', (prefer, hand, call) => {
  expect(asking(alone(['call: 1x', 'when: x >= 4', `prefer: ${prefer}`])).call('', hand)).toBe(call);
});

test.each([
  [alone(['call: 8C']), 'mine.yaml:4:11: "8C" is not a call'],
  [alone(['call: 1C', 'when: hpc 12+']), 'mine.yaml:5:11: Unknown fact "hpc". Did you mean "hcp"?'],
  [alone(['call: 1C', 'when: M >= 4']), 'mine.yaml:5:11: The suit M must appear in'],
  [alone(['call: 1C', 'auction: 1NT 2Q']), 'mine.yaml:5:14: "2Q" is not a call'],
  [alone(['call: 1C', 'auction: 1NT:mien']), 'Unknown rule "mien". Did you mean "mine"?'],
  [alone(['call: 1C', 'forcing: gaem']), 'Did you mean "game"?'],
  [over('without: [staymen]'), 'mine.yaml:3:11: Unknown convention "staymen". Did you mean "stayman"?'],
  [over('rules:\n  - { id: open-1n, priority: 3 }'), 'Did you mean "open-1nt"?'],
  ['precision', 'There is no built-in system "precision": use sayc, two-over-one, acol.'],
])('a broken system is refused with its place and cause: %#', (source, message) => {
  expect(() => loadSystem(source)).toThrow(message);
});
