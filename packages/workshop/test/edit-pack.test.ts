import { chooseCall } from '@tenace/bidding';
import { highCardPoints } from '@tenace/domain';
import { POKER_PACK } from '@tenace/poker';
import { expect, test } from 'vitest';
import { callsAfter, editPack, examplesOf, faultOf, openPack, outlineOf, ruleText } from '../src/index.ts';

const COPY = { 'mine.yaml': '# For Tuesdays\nformat: 1\nextends: sayc # the base\n' };
const rewrite = (files, id, from, to) =>
  editPack(files, { kind: 'rule', id, text: ruleText(files, id).replace(from, to) });
const WEAK = rewrite(COPY, 'open-1nt', /hcp \d+-\d+/, 'hcp 12-14');
const meaningOf = (files, auction, call) =>
  callsAfter(openPack(files).system, auction).find((line) => line.call === call)?.meaning;

test('a changed rule is written as its differences, and comments stay', () => {
  expect(WEAK['mine.yaml']).toMatch(/^# For Tuesdays\n.*# the base\nrules:\n {2}- id: open-1nt\n {4}when:/s);
  expect(WEAK['mine.yaml']).not.toMatch(/call|priority|auction/);
  expect(meaningOf(WEAK, [], '1NT').hcp).toEqual([12, 14]);
  expect(editPack(WEAK, { kind: 'rule', id: 'open-1nt', text: ruleText(COPY, 'open-1nt') })).toEqual(COPY);
  expect(editPack(WEAK, { kind: 'remove', id: 'open-1nt' })).toEqual(COPY);
});

test('a field taken from a built-in rule no longer counts', () => {
  const files = rewrite(COPY, 'gerber', 'alert: true\n', '');
  expect(files['mine.yaml']).toContain('alert: false');
  expect(() => rewrite(COPY, 'open-1nt', 'call: 1NT\n', '')).toThrow('This rule needs its "call".');
});

test('a convention goes off with the changes to its rules, and comes back with them', () => {
  const changed = editPack(COPY, { kind: 'fields', id: 'stayman-ask', fields: { priority: 351 } });
  const off = editPack(changed, { kind: 'convention', id: 'stayman', enabled: false });
  expect(meaningOf(off, ['1NT', 'Pass'], '2C')?.text ?? '').not.toContain('Stayman');
  expect(editPack(off, { kind: 'convention', id: 'stayman', enabled: true })).toEqual(changed);
});

test('the outline tells own, changed and built-in rules apart', () => {
  const files = editPack(WEAK, { kind: 'rule', id: 'mine', text: 'id: mine\nauction: start\ncall: 7NT # brave\n' });
  expect(files['mine.yaml']).toContain('# brave');
  const { chapters } = outlineOf(openPack(files), files);
  expect(chapters[0].rules).toMatchObject([{ id: 'mine', origin: 'own', call: '7NT' }]);
  const openings = chapters.find((chapter) => chapter.id === 'openings').rules;
  expect(openings.filter((rule) => rule.origin !== 'base')).toMatchObject([{ id: 'open-1nt', origin: 'changed' }]);
});

test.each([
  ['hcp 12-14', 'hcp 14-12', 'when', 'runs backwards'],
  ['call: 1NT', 'call: 8NT', 'call', '8NT'],
  [/priority: \d+/, 'priority: high', 'priority', 'Expected a number'],
])('a fault is traced to its field: %s as %s', (from, to, field, reason) => {
  const files = rewrite(WEAK, 'open-1nt', from, to);
  expect.assertions(1);
  try {
    openPack(files);
  } catch (error) {
    expect(faultOf(error, files, 'open-1nt')).toMatchObject({ field, reason: expect.stringContaining(reason) });
  }
});

test('examples are hands on which the rule applies, in either game', () => {
  const pack = openPack(WEAK);
  const examples = examplesOf(pack, 'open-1nt', 3, 1);
  expect(examples).toHaveLength(3);
  for (const { hand, turn } of examples) {
    expect(chooseCall({ NS: pack.system, EW: pack.system }, turn.situation, hand).rule).toBe('open-1nt');
    expect(highCardPoints(hand)).toBeLessThanOrEqual(14);
  }
  const [{ hand }] = examplesOf(openPack(POKER_PACK), 'flush', 1, 1);
  expect(new Set(hand.map((card) => card[0])).size).toBe(1);
});
