import { SUIT_NAMES, SUITS, type Suit } from '@tenace/domain';
import {
  agreedSuit,
  doesPassForce,
  hasDeniedControl,
  hasMade,
  hasShownControl,
  haveWeMade,
  impliedTrumps,
  isOurHand,
} from '../auction/settled.ts';
import type { Player, Standpoint } from '../auction/standpoint.ts';
import { rangeShown } from '../inference/cards-shown.ts';
import { type AuctionFact, count, flag, WHO } from './auction-fact.ts';
import { handFact } from './hand-facts.ts';

const HCP = handFact('hcp');

/** An answer such as "none or three" is the higher number from a hand that has shown this much for each card. */
const POINTS_FOR_A_KEY_CARD = 5;

function counted(player: Player, name: string, most: number): AuctionFact[] {
  const fact = handFact(name);
  const shown = (at: Standpoint): [number, number] => rangeShown(at.callsBy(player), fact, most);
  const likely = (at: Standpoint): number => {
    const [min, max] = shown(at);
    return at.hands(player).spread(HCP).low >= POINTS_FOR_A_KEY_CARD * max ? max : min;
  };
  return [
    count(`${player}.${name}`, `${fact.label} that ${WHO[player]} has promised`, (at) => shown(at)[0]),
    count(`${player}.${name}.likely`, `${fact.label} that ${WHO[player]} very probably has`, likely),
    count(`${player}.${name}.max`, `${fact.label} that ${WHO[player]} can have at most`, (at) => shown(at)[1]),
  ];
}

function cardFacts(player: Player, suit: Suit): AuctionFact[] {
  const [name, who] = [SUIT_NAMES[suit], WHO[player]];
  const held = (word: string): AuctionFact[] => {
    const fact = handFact(`${name}.${word}`);
    const shown = (at: Standpoint): [number, number] => rangeShown(at.callsBy(player), fact);
    return [
      flag(`${player}.${name}.${word}`, `${who} has shown ${fact.label}`, (at) => shown(at)[0] === 1),
      flag(`${player}.${name}.no_${word}`, `${who} has denied ${fact.label}`, (at) => shown(at)[1] === 0),
    ];
  };
  return [
    ...['stopper', 'king', 'queen'].flatMap(held),
    flag(`${player}.${name}.control`, `${who} has shown a control in ${name}`, (at) =>
      hasShownControl(at, player, suit),
    ),
    flag(`${player}.${name}.no_control`, `${who} has denied a control in ${name}`, (at) =>
      hasDeniedControl(at, player, suit),
    ),
    ...counted(player, `${name}.key_cards`, 5),
  ];
}

/** What the auction has settled: trumps, whose hand it is, and the cards that each of us has shown. */
export const SETTLED_FACTS: readonly AuctionFact[] = [
  flag('we.agreed', 'we have agreed a trump suit', (at) => agreedSuit(at) !== undefined),
  flag('we.slam_try', 'one of us has tried for slam', (at) => haveWeMade(at, 'slam-try')),
  flag('we.penalising', 'one of us has shown a wish to penalise them', (at) => haveWeMade(at, 'penalty')),
  flag('partner.preempted', 'partner has preempted', (at) => hasMade(at, 'partner', 'preempt')),
  flag('we.own_hand', 'the hand belongs to us', isOurHand),
  flag('we.pass_forces', 'we must bid on or double', doesPassForce),
  ...SUITS.flatMap((suit) => {
    const name = SUIT_NAMES[suit];
    return [
      flag(`${name}.agreed`, `${name} are agreed as trumps`, (at) => agreedSuit(at) === suit),
      flag(`${name}.trumps`, `${name} are agreed, or the last suit that we showed`, (at) => impliedTrumps(at) === suit),
    ];
  }),
  ...(['me', 'partner'] as const).flatMap((player) => [
    ...counted(player, 'aces', 4),
    ...counted(player, 'kings', 4),
    ...SUITS.flatMap((suit) => cardFacts(player, suit)),
  ]),
];
