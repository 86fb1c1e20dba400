import { BUILT_IN_SYSTEMS } from '@tenace/domain';
import { gatherPack } from '@tenace/rules';
import { expect, test } from 'vitest';
import { baseOf, loadSystem, packOn } from '../src/index.ts';
import { BUILT_IN_FILES, withEdition } from '../src/packs/edition.ts';
import { asking } from './asking.ts';
import { cardOf } from './cards.ts';

const on = (system, text) => ({ 'mine.yaml': `format: 1\nextends: ${system}\n${text}` });
const played = (source) => loadSystem(source).conventions.flatMap(({ id, enabled }) => (enabled ? id : []));

test('a pack on a system that extends another has all the layers, whatever the letter case', () => {
  const mine = asking(on('Two-Over-One', 'rules: [{ id: open-2nt, priority: 281 }]'));
  expect(mine.call('', 'KQ842.AJ973.K3.8')).toBe('1S');
  expect(mine.meaning('1S P 2C').forcing).toBe('game');
  expect(loadSystem('ACOL')).toBe(loadSystem('acol'));
});

test('a convention replaces its rival, which comes back when it goes', () => {
  expect(played(on('two-over-one', 'with: [dont]'))).not.toContain('cappelletti');
  expect(played('two-over-one')).not.toContain('blackwood');
  expect(played(on('two-over-one', 'without: [keycard-1430]'))).toContain('blackwood');
});

test('an inherited convention goes with the one that it requires', () => {
  expect(played(on('two-over-one', 'without: [fourth-suit]'))).not.toContain('fourth-suit-game');
});

test('rivals name each other, and share a heading on the card', () => {
  const { conventions } = loadSystem('sayc');
  for (const { id, choice, rivals } of conventions.filter((each) => each.choice)) {
    const others = conventions.filter((each) => each.choice === choice && each.id !== id);
    expect(others.length, id).toBeGreaterThan(0);
    expect(rivals).toEqual(expect.arrayContaining(others.map((each) => each.id)));
  }
});

test.each([
  ['with: [landy, dont]', 'mine.yaml:3:15: "landy" and "dont" cannot be played together'],
  ['with: [benjamin, strong-twos]', '"benjamin" and "strong-twos" cannot be played together'],
  ['with: [smolen]\nwithout: [stayman]', 'mine.yaml:3:8: "smolen" requires "stayman", which is switched off.'],
  ['with: [ogust, strong-twos]', '"ogust" requires "weak-twos", which "strong-twos" replaces.'],
  ['with: [texas]\nwithout: [texas]', '"texas" is named in both'],
  ['with: [keycard]', 'mine.yaml:3:8: Unknown convention "keycard". Did you mean "keycard-0314" or "keycard-1430"?'],
  ['with: [key-cards]', 'Unknown convention "key-cards"'],
  ['without: [openings]', '"openings" is natural bidding, not a convention'],
  ['requires: [drury]', '"mine.yaml" requires "drury"'],
  ['settings: { notrump: 12-18 }', 'mine.yaml:3:22: Expected a range of two to four points'],
  ['settings: { jump_overcalls: week }', 'Did you mean "weak"?'],
  ['settings: { negative_doubles: Pass }', 'Expected a bid from 1S to 4S.'],
  ['carding: { count: upside }', 'Did you mean "upside-down"?'],
  ['rules: [{ id: mine, auction: ... X@takout, call: 2C }]', 'Unknown kind "takout". Did you mean "takeout"?'],
  ['rules: [{ id: weak-two, call: 2H }]', 'mine.yaml:3:9: The suit x must appear'],
])('Acol with "%s" is refused', (text, message) => {
  expect(() => loadSystem(on('acol', text))).toThrow(message);
});

test.each([
  ['sayc+!transfers', '1NT P', 'QJ9842.92.973.86', '2S'],
  ['sayc+!transfers', '1NT P 2H P', 'AQ4.K82.KJ52.QJ7', 'Pass'],
  ['sayc+!transfers', '1NT P', 'KQ842.A2.Q73.864', '3S'],
  ['sayc+!stayman', '1NT P', 'KQ84.A9.Q973.864', '3NT'],
  ['sayc+!takeout-doubles', '1D 1S P P X P', '842.Q9742.973.86', '2H'],
  ['sayc+!strong-two-clubs', '', 'AKQJ84.AK2.AQ3.8', '1S'],
  ['sayc+!jacoby-2nt', '1S P', 'KQ84.A9.A973.864', '2D'],
  ['sayc+!negative-doubles', '1D 2C X P', 'A84.K92.AQ973.86', 'Pass'],
  ['two-over-one+!forcing-notrump', '1S P 1NT P', 'AQ842.K92.73.KJ4', 'Pass'],
])('%s leaves natural bidding: after [%s], %s calls %s', (card, calls, hand, call) => {
  expect(asking(cardOf(card)).call(calls, hand)).toBe(call);
});

test('the rebids and the responses follow the range of 1NT', () => {
  const weak = asking(on('sayc', 'settings: { notrump: 12–14 }'));
  expect(weak.meaning('1NT').hcp).toEqual([12, 14]);
  expect(weak.meaning('1D P 1S P 1NT').hcp).toEqual([15, 17]);
  expect(weak.meaning('1NT P 2NT').hcp).toEqual([11, 12]);
  expect(asking(on('acol', 'settings: { notrump: 14-16 }')).meaning('1D P 1S P 2NT').hcp).toEqual([17, 19]);
});

test('the card sets how high negative doubles go, and the strength of jump overcalls', () => {
  const mine = asking(on('sayc', 'settings: { negative_doubles: 3S, jump_overcalls: strong }'));
  expect([mine, asking('sayc')].map((each) => each.meaning('1D 3C X').alert)).toEqual([true, false]);
  expect(mine.meaning('1D 2S').hcp).toEqual([15, 19]);
});

test('a changed rule goes with its convention', () => {
  const change = 'rules: [{ id: stayman-ask, priority: 351 }]';
  expect(asking(on('sayc', change)).meaning('1NT P 2C').alert).toBe(true);
  expect(asking(on('sayc', `without: [stayman]\n${change}`)).meaning('1NT P 2C').alert).toBe(false);
});

test('a pack of the first release keeps its sense', () => {
  const mine = asking(
    on(
      'sayc',
      `without: [preempts]
conditions: { quick_tricks: aces >= 2, controls: kings >= 1 }
rules:
  - { id: takeout-light, auction: (1x) P (3x) P, call: X, when: [quick_tricks, controls] }`,
    ),
  );
  expect(mine.call('', 'KQJ9842.92.73.86')).toBe('Pass');
  expect(mine.call('1H P 3H P P X P', '9842.972.973.864')).toBe('3S');
});

test('the built-in files read the same from their text, and every condition in them is sound', () => {
  const { conventions } = loadSystem('sayc');
  const cards = [...BUILT_IN_SYSTEMS, ...conventions.flatMap(({ id, enabled }) => (enabled ? [] : `sayc+${id}`))];
  const ids = ({ rules, readings }) => [...rules, ...readings].filter((rule) => rule.condition).map(({ id }) => id);
  expect(ids(loadSystem(withEdition('acol', BUILT_IN_FILES)))).toEqual(ids(loadSystem('acol')));
  for (const card of cards) expect(ids(loadSystem(cardOf(card))).length, card).toBeGreaterThan(1000);
});

test('every built-in change has a rule to change, and every kind that an auction names is made by some rule', () => {
  const all = Object.entries(BUILT_IN_FILES).flatMap(([name, text]) => [...gatherPack({ [name]: text }).rules]);
  const known = BUILT_IN_SYSTEMS.flatMap((system) => [...baseOf(gatherPack(packOn(system))).base.whole.rules.keys()]);
  expect(all.map(([id]) => id).filter((id) => !known.includes(id))).toEqual([]);
  const words = (field) => all.flatMap(([, rule]) => rule.field(field)?.items() ?? []).map((node) => node.text());
  const named = words('auction').flatMap((auction) => auction.match(/(?<=@)[\w-]+/g) ?? []);
  expect(named.filter((kind) => !words('kind').includes(kind))).toEqual([]);
  expect(words('description').filter((text) => /\d+ ?[–-] ?\d+|\d+ (points|HCP)/.test(text))).toEqual([]);
});
