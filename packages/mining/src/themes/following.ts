import { type Card, getPartner, rankValue, sideOf, suitOf } from '@tenace/domain';
import { above, isMaster, type Knowledge, mayHold, outstanding } from '@tenace/robots';
import {
  bringsMore,
  type Detector,
  gainsWhen,
  isOurs,
  type Line,
  lengthIn,
  oursIn,
  type Scene,
  usually,
} from './scene.ts';
import {
  follows,
  heldIn,
  isHonour,
  isPartnerWinning,
  ledCard,
  leftOf,
  oppositeIn,
  outranks,
  placeInTrick,
  rightOf,
  takes,
  threatsTo,
  winningCard,
  wins,
} from './trick.ts';
import { safetyPlay } from './whole-hand.ts';

// Both cards follow suit, and the question is how high to play.

const EIGHT = 8;

/** The card with which the side is winning the trick once `card` is played, if it is. */
const standing = (known: Knowledge, card: Card): Card | null =>
  takes(known, card) ? card : isPartnerWinning(known) ? winningCard(known) : null;

/** The best of the missing cards that `low` finesses against, and that `high` would beat. */
function finessedCard(known: Knowledge, low: Card, high: Card): Card | undefined {
  const [lower, higher] = [standing(known, low), standing(known, high)];
  if (!known.declaring || !lower || !higher || suitOf(lower) !== suitOf(low)) return undefined;
  const missing = above(lower, outstanding(known, suitOf(lower)));
  if (rankValue(lower) < EIGHT && missing.length > 2) return undefined;
  // Second hand's small card is no finesse while the hand opposite can still beat it.
  if (placeInTrick(known) === 2 && above(lower, oppositeIn(known, suitOf(low))).length > 0 && !isHonour(lower))
    return undefined;
  const key = missing.find((card) => outranks(higher, card));
  return key && mayHold(known, rightOf(known), suitOf(key)).includes(key) ? key : undefined;
}

/** `seat` must hold `card`, which is finessed against, and in a double finesse `also`. */
const finesse: Detector = (scene) => {
  const { known, best, natural } = scene;
  const [card, seat] = [finessedCard(known, best, natural), rightOf(known)];
  if (!card || !gainsWhen(scene, (hands) => hands[seat].includes(card))) return false;
  const also = threatsTo(known, standing(known, best) as Card).find((each) => outranks(card, each));
  const isDouble = also && gainsWhen(scene, (hands) => hands[seat].includes(also));
  return { theme: 'finesse', card, seat, ...(isDouble && { also }) };
};

/** Third hand plays an honour that the missing `card` could beat, in place of a small one. */
const finesseOfHonour: Detector = (scene) => {
  const { known, best, natural } = scene;
  const [card, seat] = [threatsTo(known, best).at(-1), rightOf(known)];
  if (!known.declaring || placeInTrick(known) !== 3 || !card || !isHonour(best) || !takes(known, best)) return false;
  return (
    outranks(best, natural) &&
    gainsWhen(scene, (hands) => hands[seat].includes(card)) && { theme: 'finesse', card, seat }
  );
};

/** A finesse against `card` that gains on some layouts where it loses. */
const losingFinesse: Detector = ({ known, best, natural }) => {
  const card = placeInTrick(known) === 3 ? finessedCard(known, best, natural) : undefined;
  const stake = standing(known, best);
  return (
    !!card &&
    !!stake &&
    isHonour(stake) &&
    threatsTo(known, stake).length <= 2 &&
    threatsTo(known, stake).includes(card) && { theme: 'finesse', card }
  );
};

/** `card` is alone in `seat`'s hand, and falls. */
const drop: Detector = (scene) => {
  const { known, best, natural } = scene;
  const [card, seat] = [finessedCard(known, natural, best), leftOf(known)];
  if (!card || !wins(known, best)) return false;
  const falls = gainsWhen(scene, (hands) => hands[seat].includes(card) && lengthIn(hands[seat], suitOf(card)) === 1);
  return falls && { theme: 'drop', card, seat };
};

/** The finesse would lose to `card`, in `seat`'s hand. */
const refusingFinesse: Detector = (scene) => {
  const { known, best, natural } = scene;
  const [card, seat] = [finessedCard(known, natural, best), leftOf(known)];
  if (!card || !wins(known, best)) return false;
  return gainsWhen(scene, (hands) => hands[seat].includes(card)) && { theme: 'refusing-finesse', card, seat };
};

const isTheirLead = (known: Knowledge): boolean => sideOf(known.current.leader) !== 'NS';

/** The natural card wins the trick; the best one leaves it to the opponents. */
const givesUpTrick = (scene: Scene): boolean =>
  outranks(scene.natural, scene.best) &&
  usually(scene, ({ best, natural }) => !isOurs(best[0]) && !best[0].isRuffed && isOurs(natural[0]));

const holdUp: Detector = (scene) => {
  const { known, best, natural } = scene;
  const isLast = placeInTrick(known) === 4;
  if (!isTheirLead(known) || !wins(known, natural) || takes(known, best) || isPartnerWinning(known)) return false;
  // A defender who plays small in second place is only following the usual rule.
  return (isLast || known.declaring) && givesUpTrick(scene) && { theme: 'hold-up' };
};

const duck: Detector = (scene) => {
  const { known, best, natural } = scene;
  if (isTheirLead(known) || !wins(known, natural) || !isMaster(known, natural)) return false;
  return (!takes(known, best) || !isHonour(best)) && givesUpTrick(scene) && { theme: 'duck' };
};

const overtake: Detector = (scene) => {
  const { known, best, natural } = scene;
  if (!isPartnerWinning(known) || !takes(known, best) || takes(known, natural)) return false;
  const partner = getPartner(known.turn);
  const isHonourLed =
    isHonour(winningCard(known)) && threatsTo(known, best).length === threatsTo(known, winningCard(known)).length;
  const isHolding = usually(
    scene,
    (each) => each.natural[0].winner === partner && (isHonourLed || each.best[0].winner === known.turn),
  );
  return isHolding && { theme: 'overtake' };
};

/** A high card goes early from the shorter hand, though it is not needed to win the trick. */
const unblock: Detector = (scene) => {
  const { known, best, natural } = scene;
  const [suit, partner] = [suitOf(best), getPartner(known.turn)];
  if (!outranks(best, natural) || rankValue(best) < EIGHT || suit === known.trumps) return false;
  const left = heldIn(known, suit).length - 1;
  const toPlay = placeInTrick(known) === 2 ? 1 : 0;
  if (!gainsWhen(scene, (hands) => lengthIn(hands[partner], suit) - toPlay > left)) return false;
  const isSpare = !takes(known, best) || usually(scene, (each) => isOurs(each.natural[0]) && isOurs(each.best[0]));
  const laterTricks = (line: Line): number =>
    line.slice(1).filter((trick) => oursIn(suit)(trick) && trick.winner === partner).length;
  const frees = isSpare && usually(scene, (each) => laterTricks(each.best) > laterTricks(each.natural));
  return frees && bringsMore(scene, oursIn(suit)) && { theme: 'unblock' };
};

/** Either hand can win the trick. `seat` should, and `card` is kept in the other. */
const entry: Detector = (scene) => {
  const { known } = scene;
  const [example] = known.declaring && placeInTrick(known) === 2 ? scene.examples() : [];
  if (!example) return false;
  const [seat, other] = [example.best[0].winner, example.natural[0].winner];
  const card = example.natural[0].cards[other];
  if (
    seat !== getPartner(other) ||
    sideOf(seat) !== 'NS' ||
    !wins(known, card) ||
    !wins(known, example.best[0].cards[seat])
  )
    return false;
  return (
    usually(scene, ({ best, natural }) => best[0].winner === seat && natural[0].winner === other) && {
      theme: 'entry',
      seat,
      card,
    }
  );
};

/** `seat` is given when going up wins a trick that playing low loses, to `card` if that is in view. */
const secondHand: Detector = (scene) => {
  const { known, best, natural } = scene;
  if (placeInTrick(known) !== 2) return false;
  const isOnHonour = isHonour(ledCard(known));
  if (outranks(best, natural)) {
    if (!takes(known, best)) return false;
    if (isOnHonour && !takes(known, natural) && !wins(known, best)) return { theme: 'cover' };
    if (takes(known, natural) && isHonour(natural)) return false;
    const isTaken = usually(scene, (each) => each.best[0].winner === known.turn && !isOurs(each.natural[0]));
    if (!isTaken) return isHonour(best) && { theme: isOnHonour ? 'cover' : 'second-hand-high' };
    const inView = [ledCard(known), ...(known.hands[leftOf(known)] ?? [])];
    const card = inView.find((each) => usually(scene, ({ natural: [first] }) => first.cards[first.winner] === each));
    return { theme: 'second-hand-high', seat: known.turn, ...(card && { card }) };
  }
  if (!takes(known, natural) || !isHonour(natural) || isHonour(best)) return false;
  return { theme: isOnHonour ? (wins(known, natural) ? 'hold-up' : 'no-cover') : 'second-hand-low' };
};

const thirdHandHigh: Detector = ({ known, best, natural }) => {
  if (placeInTrick(known) !== 3 || !outranks(best, natural) || !takes(known, best)) return false;
  const isTop = above(best, heldIn(known, suitOf(best))).every(
    (card) => threatsTo(known, card).length === threatsTo(known, best).length,
  );
  return !known.declaring && isTop && { theme: 'third-hand-high' };
};

/** Dummy has played low from `card`, and third hand keeps back the honour that beats it. */
const keepHonour: Detector = ({ known, best, natural }) => {
  const dummy = getPartner(known.contract.declarer);
  if (known.declaring || placeInTrick(known) !== 3 || rightOf(known) !== dummy || !isHonour(natural)) return false;
  const card = above(best, mayHold(known, dummy, suitOf(best))).find(
    (each) => isHonour(each) && outranks(natural, each),
  );
  return !!card && { theme: 'keep-honour', card };
};

const inOwnSuit: Detector = (scene) => !isTheirLead(scene.known) && safetyPlay(scene);

export const followsWithBoth = ({ known, best, natural }: Scene): boolean =>
  follows(known, best) && follows(known, natural);

export const FOLLOWING: readonly Detector[] = [
  unblock,
  drop,
  entry,
  finesse,
  overtake,
  finesseOfHonour,
  holdUp,
  inOwnSuit,
  refusingFinesse,
  keepHonour,
  losingFinesse,
  duck,
  secondHand,
  thirdHandHigh,
];
