import { type Card, getPartner, rankOf, type Seat, type Suit, sideOf, suitOf, tricksNeeded } from '@tenace/domain';
import { isMaster, type Knowledge, mayHold } from '@tenace/robots';
import {
  bringsFewer,
  bringsMore,
  type Detector,
  type Example,
  gainsWhen,
  isOurs,
  isSameSuit,
  lengthIn,
  openingRun,
  ourRuff,
  oursIn,
  type Scene,
  type TrickTest,
  theirRuff,
  theirsIn,
  usually,
} from './scene.ts';
import { heldIn, isHonour } from './trick.ts';

// A defender is on lead after the first trick, and chooses between two suits.

const ourTrumpTrick =
  ({ trumps }: Knowledge): TrickTest =>
  (trick) =>
    isOurs(trick) && suitOf(trick.cards[trick.winner]) === trumps;

const hasLed = ({ finished }: Knowledge, seat: Seat, suit: Suit): boolean =>
  finished.some(({ leader, cards }) => leader === seat && suitOf(cards[0] as Card) === suit);

const isOpened = (known: Knowledge, suit: Suit): boolean => hasLed(known, 'N', suit) || hasLed(known, 'S', suit);

const isSideSuit = ({ known, best }: Scene): boolean => known.trumps !== null && suitOf(best) !== known.trumps;

/** Partner and declarer are both out of the suit, and the defence makes an extra trump trick without ruffing it. */
const trumpPromotion: Detector = (scene) => {
  const { known, best } = scene;
  const suit = suitOf(best);
  if (!isSideSuit(scene)) return false;
  const isRuffedHigh = ({ best: [first] }: Example): boolean =>
    first.isRuffed && [first.cards.E, first.cards.W].some((card) => suitOf(card) === known.trumps);
  const areOut = gainsWhen(
    scene,
    (hands) => lengthIn(hands.N, suit) === 0 && lengthIn(hands.N, known.trumps as Suit) > 0,
  );
  return (
    areOut && usually(scene, isRuffedHigh) && bringsMore(scene, ourTrumpTrick(known)) && { theme: 'trump-promotion' }
  );
};

/** `seat` ruffs the suit led, now or later. */
export const defensiveRuff: Detector = (scene) => {
  const suit = suitOf(scene.best);
  const seat =
    isSideSuit(scene) &&
    (['N', 'S'] as const).find((each) =>
      bringsMore(scene, (trick) => ourRuff(trick) && trick.suit === suit && trick.winner === each),
    );
  return !!seat && { theme: 'defensive-ruff', seat };
};

/** `seat`, with the longer trumps, must ruff, and a defender is then left with at least as many. */
const force: Detector = (scene) => {
  const { known } = scene;
  const trumps = known.trumps as Suit;
  const seat =
    isSideSuit(scene) &&
    (['E', 'W'] as const).find((each) =>
      usually(scene, ({ lie: { hands }, best: [first] }) => {
        const length = (of: Seat): number => lengthIn(hands[of], trumps);
        const isShortened =
          length(each) > length(getPartner(each)) && Math.max(length('N'), length('S')) >= length(each) - 1;
        return first.isRuffed && first.winner === each && isShortened;
      }),
    );
  return !!seat && { theme: 'force', seat };
};

const trumpLead: Detector = (scene) =>
  suitOf(scene.best) === scene.known.trumps && bringsFewer(scene, theirRuff) && { theme: 'trump-lead' };

/** A winner, after which the defence takes the tricks that it needs without losing the lead. */
const cashOut: Detector = (scene) => {
  const { known, best } = scene;
  const needed = 14 - tricksNeeded(known.contract) - known.won[sideOf(known.turn)];
  const isCashed = isMaster(known, best) && usually(scene, (each) => openingRun(each.best).length >= needed);
  return isCashed && { theme: 'cash-out' };
};

/** The natural lead is from an honour, and gives declarer a trick in that suit. The best one risks no honour. */
export const passive: Detector = (scene) => {
  const { known, best, natural } = scene;
  const hasHonour = (card: Card): boolean =>
    heldIn(known, suitOf(card)).some((each) => isHonour(each) && rankOf(each) !== 'T');
  return (
    hasHonour(natural) &&
    !hasHonour(best) &&
    !bringsMore(scene, oursIn(suitOf(best))) &&
    bringsFewer(scene, theirsIn(suitOf(natural))) && { theme: 'passive' }
  );
};

/** The natural lead lets one of declarer's hands ruff while the other discards. */
const noRuffAndDiscard: Detector = (scene) => {
  const { known, natural } = scene;
  const suit = suitOf(natural);
  const dummy = getPartner(known.contract.declarer);
  if (!known.trumps || suit === known.trumps || mayHold(known, dummy, suit).length > 0) return false;
  const isGiven = usually(
    scene,
    ({ natural: [first] }) =>
      theirRuff(first) && [first.cards.E, first.cards.W].some((card) => ![suit, known.trumps].includes(suitOf(card))),
  );
  return isGiven && { theme: 'passive', suit };
};

/** Only one of the two suits has been led by the defence, or else the extra trick comes in the suit led. */
const choiceOfSuit: Detector = (scene) => {
  const { known, best, natural } = scene;
  const suit = suitOf(best);
  const isContrast = isOpened(known, suit) !== isOpened(known, suitOf(natural));
  if (suit === known.trumps || !(isContrast || bringsMore(scene, oursIn(suit)))) return false;
  if (!isOpened(known, suit)) return { theme: 'switch' };
  const first = known.finished.find(
    ({ leader, cards }) => sideOf(leader) === 'NS' && suitOf(cards[0] as Card) === suit,
  );
  return { theme: first?.leader === 'N' ? 'return' : 'continue' };
};

const betweenSuits =
  (detector: Detector): Detector =>
  (scene) =>
    !isSameSuit(scene) && detector(scene);

export const DEFENDERS_LEAD: readonly Detector[] = [
  betweenSuits(trumpPromotion),
  defensiveRuff,
  cashOut,
  ...[trumpLead, force, noRuffAndDiscard, passive, choiceOfSuit].map(betweenSuits),
];
