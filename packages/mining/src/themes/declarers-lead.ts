import { type Card, getPartner, type Seat, SUITS, type Suit, suitOf } from '@tenace/domain';
import type { LineTrick } from '@tenace/problems';
import { above, isMaster, type Knowledge, mayHold, outstanding } from '@tenace/robots';
import { topTricks } from './counts.ts';
import {
  bringsFewer,
  bringsMore,
  type Detector,
  gainsWhen,
  isOurs,
  isSameSuit,
  lengthIn,
  openingRun,
  oursIn,
  type Scene,
  surplus,
  theirRuff,
  theirsIn,
  usually,
} from './scene.ts';
import { heldIn, isHonour, leftOf, oppositeIn, outranks, rightOf } from './trick.ts';
import { endplay, safetyPlay } from './whole-hand.ts';

// Declarer or dummy is on lead.

const isTrump = ({ trumps }: Knowledge, card: Card): boolean => suitOf(card) === trumps;

/** The missing honours that a lead of `led` can finesse against: the hand opposite has a card on one side of each. */
function finessable(known: Knowledge, led: Card): Card[] {
  const suit = suitOf(led);
  const opposite = oppositeIn(known, suit);
  const missing = outstanding(known, suit);
  return missing.slice(0, 2).filter((key) => {
    const isJustBelow = (card: Card): boolean => above(card, missing).at(-1) === key;
    // With three honours in a row and nothing higher, the missing card is driven out wherever it is.
    const ours = [...heldIn(known, suit), ...opposite];
    if (above(key, ours).length === 0 && ours.filter(isJustBelow).length > 2) return false;
    const isRun = isJustBelow(led) && above(key, opposite).length > 0;
    return (
      isHonour(key) &&
      outranks(key, led) &&
      (isRun || (!isJustBelow(led) && opposite.length > 1 && opposite.some(isJustBelow)))
    );
  });
}

/** Whether the side stakes the trick on `key` being with second hand: that hand plays it, or a lower card wins. */
const isFinessed = ({ leader, cards, winner, isRuffed }: LineTrick, key: Card, second: Seat): boolean =>
  !isRuffed &&
  (cards[second] === key || ([leader, getPartner(leader)].includes(winner) && outranks(key, cards[winner])));

const finesse: Detector = (scene) => {
  const { known, best, natural } = scene;
  const seat = leftOf(known);
  const card = finessable(known, best).find(
    (key) =>
      !(isSameSuit(scene) && finessable(known, natural).includes(key) && !isHonour(best)) &&
      gainsWhen(scene, (hands) => hands[seat].includes(key)) &&
      usually(scene, (each) => isFinessed(each.best[0], key, seat)),
  );
  return !!card && { theme: 'finesse', card, seat };
};

const ruffingFinesse: Detector = (scene) => {
  const { known, best } = scene;
  const [suit, seat] = [suitOf(best), leftOf(known)];
  if (
    !known.trumps ||
    suit === known.trumps ||
    oppositeIn(known, suit).length > 0 ||
    oppositeIn(known, known.trumps).length === 0
  )
    return false;
  const missing = outstanding(known, suit);
  const [card, ...others] = above(best, missing);
  const equals = heldIn(known, suit).filter((each) => above(each, missing).length === 1);
  if (!card || others.length > 0 || equals.length < 2) return false;
  return gainsWhen(scene, (hands) => hands[seat].includes(card)) && { theme: 'ruffing-finesse', card, seat };
};

const drop: Detector = (scene) => {
  const { known, best, natural } = scene;
  const [card] = isSameSuit(scene) && isMaster(known, best) ? finessable(known, natural) : [];
  const seat = rightOf(known);
  if (!card) return false;
  return (
    gainsWhen(scene, (hands) => hands[seat].includes(card) && lengthIn(hands[seat], suitOf(card)) === 1) && {
      theme: 'drop',
      card,
      seat,
    }
  );
};

const drawTrumps: Detector = (scene) => {
  const { known, best, natural } = scene;
  return isTrump(known, best) && !isTrump(known, natural) && bringsFewer(scene, theirRuff) && { theme: 'draw-trumps' };
};

/** `seat`, which has no more trumps than the other hand, ruffs the suit led. */
const ruffInShortHand: Detector = (scene) => {
  const { known, best } = scene;
  const { trumps } = known;
  const suit = suitOf(best);
  if (!trumps || suit === trumps || isSameSuit(scene)) return false;
  const length = (seat: Seat, of: Suit): number => mayHold(known, seat, of).length;
  const seat = (['N', 'S'] as const).find(
    (each) =>
      length(each, suit) < length(getPartner(each), suit) && length(each, trumps) <= length(getPartner(each), trumps),
  );
  if (!seat) return false;
  const isRuff = (trick: LineTrick): boolean => trick.isRuffed && trick.winner === seat && trick.suit === suit;
  const isTaken = usually(
    scene,
    (each) => surplus(each, isRuff) > 0 || (each.best.some(isRuff) && surplus(each, theirsIn(suit)) < 0),
  );
  return isTaken && { theme: 'ruff-in-dummy', seat };
};

/** Before the lead is lost, a card of `suit` is thrown on a winner in the suit led, and a trick in `suit` is saved. */
const discardLoser: Detector = (scene) => {
  const { known, best } = scene;
  const led = suitOf(best);
  if (!known.trumps || led === known.trumps || isSameSuit(scene)) return false;
  const isThrown = (trick: LineTrick, suit: Suit): boolean =>
    oursIn(led)(trick) && suitOf(trick.cards[getPartner(trick.winner)]) === suit;
  const suit = SUITS.find(
    (each) =>
      each !== led &&
      usually(scene, (example) => openingRun(example.best).some((trick) => isThrown(trick, each))) &&
      bringsFewer(scene, theirsIn(each)),
  );
  return !!suit && { theme: 'discard-loser', suit };
};

/** A winner from the shorter hand, in place of a small card of the suit. */
const unblock: Detector = (scene) => {
  const { known, best, natural } = scene;
  const suit = suitOf(best);
  if (!isSameSuit(scene) || !outranks(best, natural) || !isMaster(known, best) || isTrump(known, best)) return false;
  return (
    heldIn(known, suit).length < oppositeIn(known, suit).length &&
    bringsMore(scene, oursIn(suit)) && { theme: 'unblock' }
  );
};

/** The side could win this trick, and plays small from both hands. */
const duck: Detector = (scene) => {
  const { known, best, natural } = scene;
  const suit = suitOf(best);
  const couldWin = [...heldIn(known, suit), ...oppositeIn(known, suit)].some((card) => isMaster(known, card));
  if (
    !couldWin ||
    !usually(
      scene,
      ({ best: [first] }) => theirsIn(suit)(first) && !isHonour(first.cards.N) && !isHonour(first.cards.S),
    )
  )
    return false;
  return (isSameSuit(scene) ? isMaster(known, natural) : bringsMore(scene, oursIn(suit))) && { theme: 'duck' };
};

/** The side ends with more tricks in the suit led than it has top tricks there. */
const setUp: Detector = (scene) => {
  const { known, best } = scene;
  const suit = suitOf(best);
  if (isSameSuit(scene) || isTrump(known, best)) return false;
  const top = topTricks(known, suit);
  const isPaidFor = (trick: LineTrick): boolean => trick.suit === suit && !oursIn(suit)(trick);
  const grows = usually(
    scene,
    ({ best: line }) =>
      line.slice(line.findIndex(isPaidFor)).some(oursIn(suit)) &&
      line.some(isPaidFor) &&
      line.filter(oursIn(suit)).length > top,
  );
  return grows && bringsMore(scene, oursIn(suit)) && { theme: 'set-up' };
};

/** The lead crosses to `seat`, which then finesses in `suit` against `card`. */
const crossing: Detector = (scene) => {
  const { known, best } = scene;
  const [seat, second] = [getPartner(known.turn), rightOf(known)];
  if (isSameSuit(scene)) return false;
  const card = SUITS.filter((suit) => suit !== suitOf(best))
    .flatMap((suit) => outstanding(known, suit).slice(0, 1))
    .find(
      (key) =>
        isHonour(key) &&
        gainsWhen(scene, (hands) => hands[second].includes(key)) &&
        usually(
          scene,
          ({ best: [first, next] }) =>
            first.winner === seat && next?.suit === suitOf(key) && isFinessed(next, key, second),
        ),
    );
  return !!card && { theme: 'entry', seat, card, suit: suitOf(card) };
};

/** The rest of the contract is there for the taking, and the natural card lets the defenders in first. */
const cashOut: Detector = (scene) => {
  const { known } = scene;
  const needed = known.contract.level + 6 - known.won.NS;
  const hasEnough = SUITS.reduce((sum, suit) => sum + topTricks(known, suit), 0) >= needed;
  return (
    hasEnough &&
    usually(scene, ({ best, natural }) => openingRun(best).length >= needed && !isOurs(natural[0])) && {
      theme: 'cash-out',
    }
  );
};

/** The other hand has none of `suit`, and one of the winners is lost unless they are played now. */
const cashSuit: Detector = (scene) => {
  const { known, best } = scene;
  const suit = suitOf(best);
  if (isSameSuit(scene) || isTrump(known, best) || !isMaster(known, best) || oppositeIn(known, suit).length > 0)
    return false;
  return bringsMore(scene, oursIn(suit)) && { theme: 'cash-out', suit };
};

const inOneSuit: Detector = (scene: Scene) => isSameSuit(scene) && safetyPlay(scene);

export const DECLARERS_LEAD: readonly Detector[] = [
  ruffingFinesse,
  endplay,
  drop,
  inOneSuit,
  finesse,
  unblock,
  drawTrumps,
  discardLoser,
  ruffInShortHand,
  duck,
  setUp,
  crossing,
  cashOut,
  cashSuit,
];
