import type { Random } from '@tenace/domain';
import { lengthOf } from '@tenace/domain';
import { bottomRank, cardAt, over, type Playout, RUFF, topRank } from './playout.ts';

// Rules of thumb for a player who sees all four hands of a sampled layout, but looks no further than this trick.

const [OWN, LEFT, PARTNER, RIGHT] = [0, 1, 2, 3];
const TEN = 8;
/** Up to this much is added at random to a lead's merit, so that playouts try different plans. */
const WHIM = 20;

const theirCards = (play: Playout, suit: number): number => play.holding(LEFT, suit) | play.holding(RIGHT, suit);

const longer = (play: Playout, step: number, suit: number): number =>
  Math.max(lengthOf(play.holding(step, suit)), lengthOf(play.holding(step + 2, suit)));

function discardCost(play: Playout, suit: number): number {
  if (suit === play.trumps) return 100;
  const own = play.holding(OWN, suit);
  const theirs = theirCards(play, suit);
  const rank = bottomRank(own);
  if (rank > topRank(theirs)) return 40 - lengthOf(own);
  const length = lengthOf(own);
  const theirLength = longer(play, LEFT, suit);
  if (length > theirLength) return 10 + rank;
  const isGuard = lengthOf(over(theirs, topRank(own))) < length;
  return rank + (isGuard ? 25 : 0);
}

/** The smallest card of the suit led, or else the one that can best be spared. */
function low(play: Playout): number {
  let suit = play.led;
  if (!play.holding(OWN, suit)) {
    for (let other = 0, least = Infinity; other < 4; other++) {
      const cost = play.holding(OWN, other) ? discardCost(play, other) : Infinity;
      if (cost >= least) continue;
      least = cost;
      suit = other;
    }
  }
  return cardAt(suit, bottomRank(play.holding(OWN, suit)));
}

/** The cheapest card with more than this power, or a low one when there is none. */
function beat(play: Playout, power: number): number {
  if (play.power(OWN, play.led) <= power) return low(play);
  const following = play.holding(OWN, play.led);
  if (following) return cardAt(play.led, bottomRank(over(following, power)));
  return cardAt(play.trumps, bottomRank(over(play.holding(OWN, play.trumps), Math.max(-1, power - RUFF))));
}

function secondHand(play: Playout): number {
  const threat = Math.max(play.best, play.power(LEFT, play.led));
  const own = play.power(OWN, play.led);
  const partner = play.power(PARTNER, play.led);
  if (own > threat && (partner < threat || (partner >= RUFF && own < RUFF))) return beat(play, threat);
  const covers = play.best >= TEN && partner < play.best && threat < RUFF && own < RUFF;
  return covers ? beat(play, play.best) : low(play);
}

function thirdHand(play: Playout): number {
  const own = play.power(OWN, play.led);
  const last = play.power(LEFT, play.led);
  if (last > own && last >= RUFF) return low(play);
  // A hand that cannot win still makes the last one pay.
  const held = play.holding(LEFT, play.led);
  const threat = last > own ? topRank(held & ~over(held, own)) : last;
  const isPartners = play.winner % 2 === play.turn % 2;
  return isPartners && play.best > threat ? low(play) : beat(play, Math.max(threat, play.best));
}

function trumpLeadMerit(play: Playout, canWin: boolean): number {
  const theirLength = longer(play, LEFT, play.trumps);
  if (theirLength === 0) return 0;
  if (longer(play, OWN, play.trumps) <= theirLength) return canWin ? 15 : 5;
  return canWin ? 65 : 40;
}

function leadMerit(play: Playout, suit: number): number {
  const own = play.holding(OWN, suit);
  const ours = own | play.holding(PARTNER, suit);
  const partner = play.power(PARTNER, suit);
  const right = play.power(RIGHT, suit);
  const threat = Math.max(play.power(LEFT, suit), right);
  const masters = lengthOf(over(ours, topRank(theirCards(play, suit))));
  const finesses = lengthOf(over(play.holding(PARTNER, suit), right)) > masters;
  if (suit === play.trumps) return trumpLeadMerit(play, masters > 0 || finesses);
  if (partner >= RUFF && partner > threat) {
    return lengthOf(play.holding(PARTNER, play.trumps)) <= longer(play, LEFT, play.trumps) + 1 ? 70 : 40;
  }
  if (threat >= RUFF) return -10;
  const rounds = longer(play, OWN, suit);
  const surplus = rounds - longer(play, LEFT, suit);
  if (masters >= Math.min(rounds, rounds - surplus)) return 45 + rounds;
  const givesTrick = masters === 0 && topRank(own) > TEN && right > topRank(own) && partner < TEN;
  return 22 + 6 * surplus + (finesses ? 15 : 0) + 3 * masters - (givesTrick ? 10 : 0);
}

/** Honours from the short hand first; otherwise top of a sequence, or low towards partner. */
function leadFrom(play: Playout, suit: number): number {
  const own = play.holding(OWN, suit);
  const opposite = play.holding(PARTNER, suit);
  const theirs = theirCards(play, suit);
  const top = topRank(own);
  const higher = over(theirs, top);
  const beaten = topRank(theirs & ~higher);
  const equals = over(own | opposite, beaten) & ~(higher ? over(opposite, bottomRank(higher)) : 0);
  const blocks = (equals & opposite) !== 0 && lengthOf(own) > lengthOf(opposite);
  const isRuffed = play.power(PARTNER, suit) >= RUFF;
  const leadsHigh = higher === 0 ? !blocks : !blocks && !isRuffed && lengthOf(equals) > 1;
  return cardAt(suit, leadsHigh ? top : bottomRank(own));
}

function lead(play: Playout, random: Random): number {
  let best = 0;
  for (let suit = 0, most = -Infinity; suit < 4; suit++) {
    const merit = play.holding(OWN, suit) ? leadMerit(play, suit) + WHIM * random() : -Infinity;
    if (merit <= most) continue;
    most = merit;
    best = suit;
  }
  return leadFrom(play, best);
}

export function policyCard(play: Playout, random: Random): number {
  if (play.count === 0) return lead(play, random);
  if (play.count === 1) return secondHand(play);
  if (play.count === 2) return thirdHand(play);
  return play.winner % 2 === play.turn % 2 ? low(play) : beat(play, play.best);
}
