import { HAND_FACTS } from '@tenace/bidding';
import type { Fact } from '@tenace/rules';

// There are hundreds of facts, so a menu shows them a group at a time.

const STRAIN = /spades|hearts|diamonds|clubs|notrump/;

/** What most rules are made of. `suit` stands for each suit. */
const COMMON: readonly string[] = [
  'hcp',
  'points',
  'balanced',
  'suit',
  'longest',
  'shortest',
  'losers',
  'suit.stopper',
  'partner.hcp',
  'partner.suit',
  'vulnerable',
  'me.passed_hand',
];

const PLAYERS: ReadonlyMap<string, string> = new Map([
  ['partner', 'Partner'],
  ['me', 'This player'],
  ['rho', 'Right-hand opponent'],
  ['lho', 'Left-hand opponent'],
]);

/** What a player has shown. The first that fits a fact's name is its kind. */
const SHOWN: readonly (readonly [kind: string, name: RegExp])[] = [
  ['honours and controls shown', /aces|king|queen|control|stopper|key_cards/],
  ['points shown', /hcp|points/],
  ['shape shown', /^\w+\.(suit|balanced)/],
  ['calls made', /./],
];

const OF_HAND = { suit: 'The hand: honours in a suit', rest: 'The hand: strength and shape' } as const;
const OF_AUCTION = { suit: 'The auction: suits and levels', rest: 'The auction' } as const;

export const BRIDGE_GROUPS: readonly string[] = [
  'Common',
  OF_HAND.rest,
  OF_HAND.suit,
  OF_AUCTION.rest,
  OF_AUCTION.suit,
  'Our card',
  ...[...PLAYERS.values()].flatMap((player) => SHOWN.map(([kind]) => `${player}: ${kind}`)),
];

export function bridgeGroup(fact: Fact): string {
  const name = fact.name.replace(STRAIN, 'suit');
  const [first = ''] = name.split('.');
  if (COMMON.includes(name)) return 'Common';
  if (first === 'card') return 'Our card';
  const player = PLAYERS.get(first);
  if (player) return `${player}: ${SHOWN.find(([, pattern]) => pattern.test(name))?.[0]}`;
  return (fact.slot < HAND_FACTS.length ? OF_HAND : OF_AUCTION)[first === 'suit' ? 'suit' : 'rest'];
}
