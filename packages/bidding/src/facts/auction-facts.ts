import { bidIndex, isBid, levelOf, STRAINS, type Strain, SUIT_NAMES, SUITS, type Suit, strainOf } from '@tenace/domain';
import { declareFacts, type FactDeclaration, type FactValue, type Game } from '@tenace/rules';
import { PLAYERS, type Player, type Standpoint } from '../auction/standpoint.ts';
import type { AuctionValues } from '../inference/freezing.ts';
import type { Spread } from '../inference/hand-set.ts';
import { type AuctionFact, count, flag, WHO } from './auction-fact.ts';
import { HAND_FACTS, type HandFact, handFact, LENGTH_FACTS } from './hand-facts.ts';
import { SETTING_FACTS } from './setting-facts.ts';
import { SETTLED_FACTS } from './settled-facts.ts';

const ESTIMATES: readonly (readonly [keyof Spread, suffix: string, words: string])[] = [
  ['min', '', 'has promised'],
  ['low', '.low', 'very probably has'],
  ['likely', '.likely', 'has on average'],
  ['high', '.high', 'may well have'],
  ['max', '.max', 'can have at most'],
];

const SHOWN: readonly HandFact[] = [
  'hcp',
  'points',
  ...SUITS.flatMap((suit) => [SUIT_NAMES[suit], `${SUIT_NAMES[suit]}.points`]),
].map(handFact);

const strainName = (strain: Strain): string => (strain === 'NT' ? 'notrump' : SUIT_NAMES[strain]);
const actions = (at: Standpoint, player: Player): number =>
  at.callsBy(player).filter(({ call }) => call !== 'Pass').length;
const lengthOf = (at: Standpoint, player: Player, suit: Suit): Spread => at.hands(player).spread(LENGTH_FACTS[suit]);
const hasShown = (at: Standpoint, player: Player, suit: Suit): boolean =>
  at.hasBid(player, suit) || lengthOf(at, player, suit).min >= 5;
const isTheirs = (at: Standpoint, suit: Suit): boolean => hasShown(at, 'lho', suit) || hasShown(at, 'rho', suit);
const isOurs = (at: Standpoint, suit: Suit): boolean => hasShown(at, 'me', suit) || hasShown(at, 'partner', suit);
const openingAt = (at: Standpoint): number => at.auction.findIndex(isBid);

/** 0 when partner answered this player's bid with the next one up, as with no aces over Blackwood. */
function stepsOfAnswer(at: Standpoint): number {
  const [question = 'Pass', answer = 'Pass'] = [at.last('me')?.call, at.last('partner')?.call];
  return isBid(question) && isBid(answer) ? bidIndex(answer) - bidIndex(question) - 1 : 0;
}

function playerFacts(player: Player): AuctionFact[] {
  const who = WHO[player];
  return [
    ...SHOWN.flatMap((fact) =>
      ESTIMATES.map(([estimate, suffix, words]) =>
        count(
          `${player}.${fact.name}${suffix}`,
          `${fact.label} that ${who} ${words}`,
          (at) =>
            (estimate === 'min' || estimate === 'max' ? at.hands(player).spread(fact) : at.spread(player, fact))[
              estimate
            ],
        ),
      ),
    ),
    ...STRAINS.map((strain) =>
      flag(`${player}.bid.${strainName(strain)}`, `${who} has bid ${strainName(strain)} naturally`, (at) =>
        at.hasBid(player, strain),
      ),
    ),
    flag(
      `${player}.balanced`,
      `${who} has shown a balanced hand`,
      (at) => at.hands(player).spread(handFact('balanced')).min === 1,
    ),
    count(`${player}.actions`, `calls other than a pass by ${who}`, (at) => actions(at, player)),
    flag(`${player}.opened`, `${who} opened the bidding`, (at) => at.isBy(player, openingAt(at))),
    flag(`${player}.passed`, `${who} passed last time`, (at) => at.last(player)?.call === 'Pass'),
    flag(`${player}.doubled`, `${who} doubled last time`, (at) => at.last(player)?.call === 'X'),
    flag(`${player}.passed_hand`, `${who} passed before the opening bid`, (at) =>
      at.auction.some((_, index) => index < openingAt(at) && at.isBy(player, index)),
    ),
  ];
}

function strainFacts(strain: Strain): AuctionFact[] {
  const name = strainName(strain);
  return [
    count(`${name}.level`, `the cheapest level for ${name}`, (at) => at.cheapest(strain)),
    count(`${name}.game`, `the level of game in ${name}`, (at) => at.gameLevel(strain)),
    flag(`${name}.standing`, `the last bid is in ${name}`, (at) => at.bid !== undefined && strainOf(at.bid) === strain),
  ];
}

function suitFacts(suit: Suit): AuctionFact[] {
  const name = SUIT_NAMES[suit];
  return [
    count(`${name}.rank`, `the rank of ${name}, from 1 for clubs`, () => STRAINS.indexOf(suit) + 1),
    flag(`${name}.major`, `${name} are a major`, () => suit === 'S' || suit === 'H'),
    flag(`${name}.ours`, `we have shown ${name}`, (at) => isOurs(at, suit)),
    flag(`${name}.theirs`, `the opponents have shown ${name}`, (at) => isTheirs(at, suit)),
    flag(`${name}.unbid`, `nobody has shown ${name}`, (at) => !isOurs(at, suit) && !isTheirs(at, suit)),
  ];
}

const AUCTION_FACTS: readonly AuctionFact[] = [
  count('seat', 'the seat, from 1 for the dealer', (at) => (at.auction.length % 4) + 1),
  flag('vulnerable', 'we are vulnerable', (at) => at.ours.vulnerable),
  flag('they.vulnerable', 'the opponents are vulnerable', (at) => at.theirs.vulnerable),
  count('part_score', 'our points below the line', (at) => at.ours.partScore),
  count('level', 'the level of the last bid', (at) => (at.bid ? levelOf(at.bid) : 0)),
  flag('our_bid', 'the last bid is ours', (at) => at.isOurs(at.bidAt)),
  flag('their_bid', 'the last bid is theirs', (at) => at.bid !== undefined && !at.isOurs(at.bidAt)),
  flag('game_bid', 'the last bid is game or higher', (at) => at.isGame),
  flag('artificial_bid', 'the last bid is artificial', (at) => at.readings[at.bidAt]?.alert === true),
  flag('doubled', 'the last bid is doubled', (at) => at.isDoubled),
  flag('last_chance', 'a pass would end the auction', (at) => at.isLastChance),
  flag('contested', 'the opponents have bid or doubled', (at) => actions(at, 'lho') + actions(at, 'rho') > 0),
  flag('forced', 'we must bid', (at) => at.isForced || at.isInArtificialBid),
  flag('game_force', 'we are forced to game', (at) => at.isGameForce),
  flag('invited', 'partner has just invited', (at) => at.last('partner')?.forcing === 'invitational'),
  flag('signed_off', 'partner has just signed off', (at) => at.last('partner')?.forcing === 'sign-off'),
  flag('partner.alerted', "partner's last call was conventional", (at) => at.last('partner')?.alert === true),
  flag('partner.misbid', 'partner has left the system', (at) =>
    at.callsBy('partner').some((reading) => reading.misbid),
  ),
  count('partner.steps', "bids that partner's answer skipped", stepsOfAnswer),
  count('our_suits', 'suits that we have shown', (at) => SUITS.filter((suit) => isOurs(at, suit)).length),
  count('they.suits', 'suits that the opponents have shown', (at) => SUITS.filter((suit) => isTheirs(at, suit)).length),
  flag('they.forced', 'the opponents must bid again', (at) => at.areTheyForced),
  count('they.fit', 'trumps that the opponents probably hold', (at) =>
    Math.max(...SUITS.map((suit) => lengthOf(at, 'lho', suit).likely + lengthOf(at, 'rho', suit).likely)),
  ),
  ...STRAINS.flatMap(strainFacts),
  ...SUITS.flatMap(suitFacts),
  ...(Object.keys(PLAYERS) as Player[]).flatMap(playerFacts),
  ...SETTLED_FACTS,
  ...SETTING_FACTS,
];

/** Bridge bidding, as the rule engine knows it. The hand's facts come first. */
export const BRIDGE: Game = { name: 'bridge', facts: declareFacts<FactDeclaration>([...HAND_FACTS, ...AUCTION_FACTS]) };

const UNKNOWN = -0x8000;

/** Works out each fact when it is first asked for. */
export class TurnValues implements AuctionValues {
  readonly #at: Standpoint;
  readonly #known = new Int16Array(BRIDGE.facts.length).fill(UNKNOWN);

  constructor(at: Standpoint) {
    this.#at = at;
  }

  number(slot: number): number {
    const known = this.#known[slot] as number;
    if (known !== UNKNOWN) return known;
    const value = Number(this.#workOut(slot));
    this.#known[slot] = value;
    return value;
  }

  text(slot: number): string {
    return String(this.#workOut(slot));
  }

  #workOut(slot: number): FactValue {
    return (AUCTION_FACTS[slot - HAND_FACTS.length] as AuctionFact).of(this.#at);
  }
}
