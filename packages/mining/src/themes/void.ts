import { getPartner, suitOf } from '@tenace/domain';
import {
  bringsFewer,
  bringsMore,
  type Detector,
  gainsWhen,
  isOurs,
  isSameSuit,
  lengthIn,
  oursIn,
  theirsIn,
  usually,
} from './scene.ts';
import {
  isDiscard,
  isHonour,
  isPartnerWinning,
  isRuff,
  ledCard,
  leftOf,
  outranks,
  placeInTrick,
  takes,
  threatsTo,
} from './trick.ts';

// The hand on turn cannot follow suit.

/** The honour that was led is run, since `seat` would have covered it with `card`. */
const ruffingFinesse: Detector = (scene) => {
  const { known, best, natural } = scene;
  const led = ledCard(known);
  if (!known.declaring || placeInTrick(known) !== 3 || !isPartnerWinning(known) || !isHonour(led)) return false;
  const [card, ...others] = threatsTo(known, led);
  const seat = getPartner(leftOf(known));
  if (!card || others.length > 0 || !isDiscard(known, best) || !isRuff(known, natural)) return false;
  return gainsWhen(scene, (hands) => hands[seat].includes(card)) && { theme: 'ruffing-finesse', card, seat };
};

/** `seat` could overruff the smaller trump. */
const ruffHigh: Detector = (scene) => {
  const { known, best, natural } = scene;
  const seat = leftOf(known);
  if (!isRuff(known, best) || !isRuff(known, natural) || !outranks(best, natural) || placeInTrick(known) === 4)
    return false;
  if (!gainsWhen(scene, (hands) => lengthIn(hands[seat], suitOf(ledCard(known))) === 0)) return false;
  const isUppercut = !known.declaring && usually(scene, (each) => !isOurs(each.best[0]));
  if (isUppercut)
    return (
      bringsMore(scene, (trick) => isOurs(trick) && suitOf(trick.cards[trick.winner]) === known.trumps) && {
        theme: 'trump-promotion',
        seat,
      }
    );
  return usually(scene, (each) => each.natural[0].winner === seat) && { theme: 'ruff-high', seat };
};

/** Declarer gives up this trick in place of one in the suit thrown. */
const loserOnLoser: Detector = (scene) => {
  const { known, best, natural } = scene;
  if (!known.declaring || !isDiscard(known, best) || !isRuff(known, natural)) return false;
  return bringsFewer(scene, theirsIn(suitOf(best))) && { theme: 'discard-loser', suit: suitOf(best) };
};

const ruffOrDiscard: Detector = ({ known, best, natural }) => {
  const trump = [best, natural].find((card) => isRuff(known, card));
  return (
    !!trump && takes(known, trump) && isRuff(known, best) !== isRuff(known, natural) && { theme: 'ruff-or-discard' }
  );
};

/** The natural discard costs a trick in its own suit: a winner of `seat`'s, or else one that it guards against. */
const whatToKeep: Detector = (scene) => {
  const { known, best, natural } = scene;
  if (!isDiscard(known, best) || !isDiscard(known, natural) || isSameSuit(scene)) return false;
  const suit = suitOf(natural);
  if (
    bringsMore(scene, (trick) => oursIn(suit)(trick) && trick.winner === known.turn) &&
    !bringsFewer(scene, theirsIn(suit))
  )
    return { theme: 'discard', seat: known.turn };
  return bringsFewer(scene, theirsIn(suit)) && { theme: 'discard' };
};

/** Declarer's discard is the one that saves a trick in its own suit. */
const loserOnWinner: Detector = (scene) => {
  const { known, best, natural } = scene;
  if (!known.declaring || !known.trumps || !isDiscard(known, best) || !isDiscard(known, natural) || isSameSuit(scene))
    return false;
  return bringsFewer(scene, theirsIn(suitOf(best))) && { theme: 'discard-loser', suit: suitOf(best) };
};

export const VOID: readonly Detector[] = [
  ruffingFinesse,
  ruffHigh,
  loserOnLoser,
  ruffOrDiscard,
  loserOnWinner,
  whatToKeep,
];
