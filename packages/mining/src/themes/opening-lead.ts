import { type Card, type Hand, highCardPoints, rankValue, SEATS, SUITS, type Suit, suitOf } from '@tenace/domain';
import { defensiveRuff, passive } from './defenders-lead.ts';
import {
  bringsMore,
  type Detector,
  isSameSuit,
  ourRuff,
  oursIn,
  type Scene,
  shareOfExamples,
  surplus,
} from './scene.ts';
import { heldIn } from './trick.ts';

// An opening lead is named for what it is. The natural lead must not be of the same kind.

const holdingFor = ({ known }: Scene, card: Card): Hand => heldIn(known, suitOf(card));

const onlyBest = (scene: Scene, test: (card: Card) => boolean): boolean => test(scene.best) && !test(scene.natural);

const trump: Detector = (scene) =>
  onlyBest(scene, (card) => suitOf(card) === scene.known.trumps) && { theme: 'trump-lead' };

const partnersSuit: Detector = (scene) =>
  onlyBest(scene, (card) => scene.shown.N.bid.includes(suitOf(card)) || scene.shown.N.least[suitOf(card)] >= 5) && {
    theme: 'partners-suit',
  };

/** A singleton or a doubleton, which leads to a ruff on at least half the layouts where it gains. */
const shortSuit: Detector = (scene) => {
  const suit = suitOf(scene.best);
  if (!scene.known.trumps || holdingFor(scene, scene.best).length > 2 || isSameSuit(scene)) return false;
  const ruffs = shareOfExamples(
    scene,
    (each) => surplus(each, (trick) => ourRuff(trick) && trick.winner === 'S' && trick.suit === suit) > 0,
  );
  return ruffs >= 0.5 && { theme: 'short-suit-lead' };
};

const sequence: Detector = (scene) => {
  const isFromSequence = (card: Card): boolean => {
    const ranks = holdingFor(scene, card).map(rankValue);
    const [top, second, third] = ranks;
    if (top === undefined || second === undefined || third === undefined) return false;
    const isSolid = top - second === 1 && (scene.known.trumps !== null || second - third <= 2);
    return isSolid && second >= 10 && top - rankValue(card) === ranks.indexOf(rankValue(card));
  };
  return onlyBest(scene, isFromSequence) && { theme: 'sequence-lead' };
};

const isUnbid = ({ shown }: Scene, suit: Suit): boolean =>
  SEATS.every((seat) => !shown[seat].bid.includes(suit) && (seat === 'S' || shown[seat].least[suit] < 4));

const isMajor = (card: Card): boolean => suitOf(card) === 'S' || suitOf(card) === 'H';

const gainsInSuit = (scene: Scene): boolean => bringsMore(scene, oursIn(suitOf(scene.best)));

const longSuit: Detector = (scene) => {
  const length = holdingFor(scene, scene.best).length;
  const isLongest = SUITS.every((suit) => heldIn(scene.known, suit).length <= length);
  const isLonger = length > holdingFor(scene, scene.natural).length;
  return !scene.known.trumps && isLongest && isLonger && gainsInSuit(scene) && { theme: 'long-suit-lead' };
};

const unbidMajor: Detector = (scene) =>
  !scene.known.trumps &&
  onlyBest(scene, isMajor) &&
  isUnbid(scene, suitOf(scene.best)) &&
  gainsInSuit(scene) && { theme: 'major-lead' };

/** From an honour, for tricks in that suit, when the natural lead is from less. */
const attacking: Detector = (scene) => {
  const strength = (card: Card): number => highCardPoints(holdingFor(scene, card));
  const isBolder = strength(scene.best) >= 2 && strength(scene.best) > strength(scene.natural);
  return isBolder && gainsInSuit(scene) && { theme: 'attacking-lead' };
};

const ruffForPartner: Detector = (scene) => !isSameSuit(scene) && defensiveRuff(scene);

export const OPENING_LEAD: readonly Detector[] = [
  trump,
  partnersSuit,
  shortSuit,
  ruffForPartner,
  sequence,
  unbidMajor,
  longSuit,
  passive,
  attacking,
];
