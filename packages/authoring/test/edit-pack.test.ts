import { chooseCall } from '@tenace/bidding';
import { highCardPoints } from '@tenace/domain';
import { POKER_PACK } from '@tenace/poker';
import { expect, test } from 'vitest';
import {
  callsAfter,
  conditionText,
  editPack,
  examplesOf,
  faultOf,
  openPack,
  outlineOf,
  ruleText,
} from '../src/index.ts';

const COPY = { 'mine.yaml': '# For Tuesdays\nformat: 1\nextends: sayc # the base\n' };
const rewrite = (files, id, from, to) =>
  editPack(files, { kind: 'rule', id, text: ruleText(files, id).replace(from, to) });
const WEAK = rewrite(COPY, 'open-1nt', /when: .*/, 'when: hcp 12-14, balanced');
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
  expect(() => rewrite(COPY, 'open-1nt', 'call: 1NT\n', '')).toThrow(expect.objectContaining({ field: 'call' }));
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
  [/priority: .*/, 'priority: high', 'priority', 'Unknown priority'],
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

test('a rule for an auction that chance seldom brings has examples', () => {
  const text = 'id: rare\nauction: 2NT (5C)\ncall: 7NT\nwhen: aces = 2\n';
  const examples = examplesOf(openPack(editPack(COPY, { kind: 'rule', id: 'rare', text })), 'rare', 2, 1);
  expect(examples.map(({ turn }) => [...turn.situation.auction, turn.call].join(' '))).toEqual([
    '2NT 5C 7NT',
    '2NT 5C 7NT',
  ]);
});

test('a named condition changes for every rule that uses it', () => {
  const files = editPack(COPY, { kind: 'condition', id: 'opening_values', text: 'when: hcp >= 14' });
  expect(meaningOf(files, [], '1S').hcp[0]).toBe(14);
  expect(
    editPack(files, { kind: 'condition', id: 'opening_values', text: conditionText(COPY, 'opening_values') }),
  ).toEqual(COPY);
});

test('after a change to 12–14, the replies and rebids say what is then true', () => {
  const text = (auction, call) => meaningOf(WEAK, auction.split(' '), call).text;
  expect(text('1NT Pass', '2NT')).toContain('11–12 HCP');
  expect(text('1NT Pass', '4NT')).toContain('19–20 HCP');
  expect(text('1NT Pass 2D Pass', '3H')).toContain('a maximum with four trumps. 14 HCP');
  expect(meaningOf(WEAK, ['1C', 'Pass', '1H', 'Pass'], '1NT').hcp[1]).toBe(17);
});

test('the tree leaves out a call that contradicts an earlier one', () => {
  const calls = callsAfter(openPack(COPY).system, ['1NT', 'Pass', '2NT', 'Pass']).map(({ call }) => call);
  expect(calls).toContain('3NT');
  expect(calls).not.toContain('7NT');
});

test('a rule shows the fields of every layer, and a change to it keeps its named priority', () => {
  const files = { 'mine.yaml': 'format: 1\nextends: two-over-one\n' };
  const text = ruleText(files, 'fourth-suit');
  expect(text).toMatch(/forcing: game/);
  expect(text).toMatch(/^call: /m);
  expect(ruleText(COPY, 'fourth-suit')).toMatch(/forcing: round/);
  expect(editPack(files, { kind: 'rule', id: 'fourth-suit', text })).toEqual(files);

  const changed = rewrite(files, 'fourth-suit', 'forcing: game', 'forcing: round');
  expect(changed['mine.yaml']).toMatch(/rules:\n {2}- id: fourth-suit\n {4}forcing: round\n$/);
  expect(ruleText(changed, 'fourth-suit')).toMatch(/^priority: [a-z]/m);
});

test('a rule that was switched off stays off when its convention comes back', () => {
  const changed = editPack(COPY, { kind: 'fields', id: 'stayman-ask', fields: { priority: 351, enabled: false } });
  const off = editPack(changed, { kind: 'convention', id: 'stayman', enabled: false });
  expect(editPack(off, { kind: 'convention', id: 'stayman', enabled: true })).toEqual(changed);
});
