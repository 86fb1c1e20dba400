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

const onSayc = (...rules) => open(`extends: sayc\nrules:\n${rules.map((rule) => `  - { ${rule} }`).join('\n')}`);
const messages = (pack) => checkPack(pack, { deals: 1, seed: 1 }).map(({ kind, message }) => `${kind}: ${message}`);
const LANDY = 'id: mine, auction: (1NT), call: 2C, when: [hcp 10+, spades 4+, hearts 4+], alert: true, forcing: round';

test('a convention is warned of until every hand has a reply', () => {
  expect(messages(onSayc(LANDY))).toEqual([
    'no-replies: "mine" makes an alerted 2♣, but no rule gives partner a reply to it, as after 1NT 2♣ Pass.',
  ]);
  const reply = 'id: reply, auction: (1NT) 2C, call: 2M';
  expect(messages(onSayc(LANDY, `${reply}, when: M 5+`))).toEqual([
    expect.stringMatching(/^no-call: "mine" leaves partner with no sensible call on \d+% of hands/),
  ]);
  expect(messages(onSayc(LANDY, reply))).toEqual([]);
});

test('the replies to a natural call do not answer a convention that takes its place', () => {
  const flannery = 'id: mine, auction: start, call: 2D, when: [hcp 11-15, spades 4, hearts 5], alert: true';
  expect(warnings(onSayc(flannery))).toEqual(['4 no-replies mine']);
});

test('hands that a changed rule gives up must find another', () => {
  const pack = onSayc('id: stayman-denial, enabled: false');
  expect(warnings(pack)).toEqual(['4 no-call stayman-denial']);
  expect(warnings(onSayc('id: open-club, enabled: false'))).toEqual(['4 no-call open-club']);
});

test.each([
  ['Weak: 12–14 points', 'hcp 12-14', undefined],
  ['Weak, {hcp} HCP', 'hcp 12-14', undefined],
  ['Weak, 11-14', 'hcp 12-14', 'says “11-14”, but it needs at least 12 high-card points'],
  ['12 to 14 HCP', 'hcp 12-15', 'says “12 to 14 HCP”, but it takes a hand with 15 high-card points'],
  ['10+ points and five spades', '[spades.points 10+, spades 5+]', undefined],
  ['Six or more hearts', 'hearts 5+', 'says “Six or more hearts”, but it takes a hand with 5 hearts'],
  ['At most 2 clubs', 'clubs 0-1', 'says “At most 2 clubs”, but it allows at most 1 clubs'],
  ['5-4 in the majors, as in 4-4-4-1. Asks for 3♣, or four spades. Bid game with 16+', 'hcp 10-12', undefined],
])('"%s" is held against %s', (description, when, fault) => {
  const pack = open(`rules:\n  - { id: a, auction: start, call: 1NT, description: "${description}", when: ${when} }`);
  expect(messages(pack)).toEqual(fault ? [`wrong-number: "a" ${fault}.`] : []);
});

test('a card of built-in conventions has no warnings, but one without natural bidding has', () => {
  expect(warnings(open('extends: acol\nwith: [dont, smolen]\nsettings: { notrump: 14-16 }'))).toEqual([]);
  expect(warnings(open('extends: sayc\nwithout: [openings]'))).toEqual([expect.stringMatching(/^3 no-call/)]);
});
