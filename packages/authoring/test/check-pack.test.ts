import { expect, test } from 'vitest';
import { checkPack, openPack } from '../src/index.ts';

const open = (text) => openPack({ 'p.yaml': `format: 1\n${text}` });
const warnings = (pack, deals = 1) =>
  checkPack(pack, { deals, seed: 1 }).map(({ kind, rules, place }) => `${place.line} ${kind} ${rules}`);

test('the poker pack has no warnings, though a royal flush is rare', () => {
  expect(warnings(openPack('poker'))).toEqual([]);
});

test('poker rules that tie, never match or are always beaten are reported', () => {
  const pack = open(`rules:
  - { id: a, when: flush, dominance_group: g, priority: 2 }
  - { id: b, when: straight, dominance_group: g, priority: 2 }
  - { id: beaten, when: [flush, top 9], dominance_group: g }
  - { id: impossible, when: [flush, { of_a_kind: 2 }] }
  - { id: off, when: top 1, enabled: false }
  - { id: bonus, when: flush, priority: 2 }`);
  expect(warnings(pack)).toEqual(['4 tie b,a', '5 never-applies beaten', '6 never-applies impossible']);
  expect(checkPack(pack, { deals: 1, seed: 1 }).map(({ message }) => message)).toEqual([
    '"b" ties with "a" at priority 2, and loses only by its id, as on SA SK SQ SJ ST.',
    '"beaten" never applies on the sampled hands: a better rule, such as "a", always wins.',
    '"impossible" never applies on the sampled hands: it never matches.',
  ]);
});

test('a bidding system is checked by self-play, where rules for the same call do not tie', () => {
  const pack = open(`rules:
  - { id: a-spades, auction: start, call: 1S, when: [hcp 12+, spades 4+] }
  - { id: b-hearts, auction: start, call: 1H, when: [hcp 12+, hearts 4+] }
  - { id: c-spades, auction: start, call: 1S, when: [hcp 10+, spades 5+, hearts 0-3] }
  - { id: beaten, auction: start, call: 2S, when: [hcp 15+, spades 5+], priority: 1 }
  - { id: unheard, auction: 1C, call: 1D }`);
  expect(warnings(pack, 100)).toEqual(['4 tie b-hearts,a-spades', '6 never-applies beaten', '7 never-arises unheard']);
});

test('a pack that extends a system hears only of its own rules', () => {
  const pack = open('extends: sayc\nrules:\n  - { id: mine, auction: start, call: 7NT, when: [spades 7+, hcp 30+] }');
  expect(warnings(pack, 3)).toEqual(['4 never-applies mine']);
});

test('a misspelt game is refused with the nearest word', () => {
  expect(() => open('game: brige')).toThrow('p.yaml:2:7: Unknown game "brige". Did you mean "bridge"?');
});
