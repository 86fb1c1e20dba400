import { BIDS, bidIndex, type Call, isBid, SUIT_NAMES, SUITS, type Suit, strainOf, trumpsOf } from '@tenace/domain';
import { handFact, LENGTH_FACTS } from '../facts/hand-facts.ts';
import { rangeShown } from '../inference/cards-shown.ts';
import type { Player, Reading, Standpoint } from './standpoint.ts';

// What the auction has settled for the side on turn.

const HCP = handFact('hcp');
const FIT = 8;
/** With this many points between them, the hand belongs to a side. */
const BALANCE_OF_POWER = 23;

const suitOfCall = (call: Call): Suit | null => (isBid(call) ? trumpsOf(strainOf(call)) : null);
const isMajor = (suit: Suit): boolean => suit === 'S' || suit === 'H';

/** The latest first. */
const ourCalls = (at: Standpoint): Reading[] => at.readings.filter((_, index) => at.isOurs(index)).reverse();

function isKnownFit(at: Standpoint, suit: Suit): boolean {
  const [mine, partners] = [at.hands('me').spread(LENGTH_FACTS[suit]), at.hands('partner').spread(LENGTH_FACTS[suit])];
  const bids = Number(at.hasBid('me', suit)) + Number(at.hasBid('partner', suit));
  if (bids === 2 && Math.min(mine.low, partners.low) >= 3 && mine.likely + partners.likely >= FIT) return true;
  return bids > 0 && Math.min(mine.min, partners.min) >= 2 && mine.min + partners.min >= FIT;
}

/** A suit is agreed by a call that says so, or once both players know of the fit. A major comes before a minor. */
function agree(at: Standpoint): Suit | undefined {
  const calls = ourCalls(at);
  const named = calls.find((reading) => reading.agrees);
  if (named?.agrees && (isMajor(named.agrees) || named.kinds.includes('slam-try'))) return named.agrees;
  const bid = new Set(calls.flatMap(({ call, alert }) => (alert ? [] : (suitOfCall(call) ?? []))));
  const fits = [...bid].filter((suit) => isKnownFit(at, suit));
  return fits.find(isMajor) ?? named?.agrees ?? fits[0];
}

const AGREED = new WeakMap<Standpoint, Suit | undefined>();

export function agreedSuit(at: Standpoint): Suit | undefined {
  if (!AGREED.has(at)) AGREED.set(at, agree(at));
  return AGREED.get(at);
}

/** The suit whose king is a key card: the agreed one, or else the last that our side has shown. */
export function impliedTrumps(at: Standpoint): Suit | undefined {
  const shown = ({ call, alert, hands }: Reading): Suit | undefined =>
    alert ? SUITS.find((suit) => hands.spread(LENGTH_FACTS[suit]).min >= 5) : (suitOfCall(call) ?? undefined);
  return agreedSuit(at) ?? ourCalls(at).map(shown).find(Boolean);
}

export const hasMade = (at: Standpoint, player: Player, kind: string): boolean =>
  at.callsBy(player).some(({ kinds }) => kinds.includes(kind));

export const haveWeMade = (at: Standpoint, kind: string): boolean =>
  hasMade(at, 'me', kind) || hasMade(at, 'partner', kind);

export const hasShownControl = (at: Standpoint, player: Player, suit: Suit): boolean =>
  rangeShown(at.callsBy(player), handFact(`${SUIT_NAMES[suit]}.control`))[0] === 1 ||
  at.hands(player).spread(LENGTH_FACTS[suit]).max <= 1;

/** Controls are bid from the cheapest, so a control bid denies one in each suit that it skips. */
export function hasDeniedControl(at: Standpoint, player: Player, suit: Suit): boolean {
  // Four of a major that we have bid would be an offer to play there.
  const isOurMajor = isMajor(suit) && (at.hasBid('me', suit) || at.hasBid('partner', suit));
  if (isOurMajor || suit === agreedSuit(at)) return false;
  const skips = ({ call, kinds }: Reading, index: number): boolean => {
    const before = at.auction.slice(0, index).findLast(isBid);
    if (!at.isBy(player, index) || !kinds.includes('control') || !isBid(call) || !before) return false;
    return BIDS.slice(Math.max(bidIndex(before), bidIndex('3NT')) + 1, bidIndex(call)).some(
      (bid) => strainOf(bid) === suit,
    );
  };
  return at.readings.some(skips) && !hasShownControl(at, player, suit);
}

export const isOurHand = (at: Standpoint): boolean =>
  at.isGameForce || at.spread('me', HCP).low + at.spread('partner', HCP).low >= BALANCE_OF_POWER;

/** When the hand is ours, the opponents may not play it undoubled. */
export const doesPassForce = (at: Standpoint): boolean =>
  at.bid !== undefined && !at.isOurs(at.bidAt) && !at.isDoubled && isOurHand(at);
