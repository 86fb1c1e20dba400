import {
  type Board,
  bySeat,
  type Card,
  type Deal,
  type Hand,
  holdingOf,
  parseDeal,
  type Suit,
  seatView,
  sideOf,
  suitOf,
  tricksNeeded,
  withoutCards,
} from '@tenace/domain';
import { type CardTheme, type Detail, type LineTrick, tricksOfLine } from '@tenace/problems';
import { type Knowledge, knowledgeOf } from '@tenace/robots';
import { bestPlay } from './best-play.ts';
import type { CardEvidence } from './evidence.ts';
import type { Shown } from './shown.ts';

/** One layout that fits what South can see. */
export interface Lie {
  readonly dealt: Deal;
  /** The cards not yet played. */
  readonly hands: Deal;
  readonly weight: number;
  /** Declarer's total after each card. */
  readonly best: number;
  readonly natural: number;
}

/** The tricks from the present one on. */
export type Line = readonly [LineTrick, ...LineTrick[]];

/** A layout on which only the best card succeeds, played out after each of the two. */
export interface Example {
  readonly lie: Lie;
  readonly best: Line;
  readonly natural: Line;
}

/** All that a detector is told. The real deal is no part of it, so no theme rests on a hidden card. */
export interface Scene {
  readonly known: Knowledge;
  readonly shown: Shown;
  readonly best: Card;
  readonly natural: Card;
  readonly lies: readonly Lie[];
  /** The layouts on which the best card makes or beats the contract, and the natural one does not. */
  readonly gains: readonly Lie[];
  /** A few of those. They are played out when first asked for. */
  examples(): readonly Example[];
  /** The cards that come before the choice. */
  readonly played: readonly Card[];
}

export interface Found extends Detail {
  readonly theme: CardTheme;
}

export type Detector = (scene: Scene) => Found | false;

const EXAMPLES = 8;
const MOST = { ofExamples: 0.75, ofGains: 0.85 } as const;

export const weightOf = (lies: readonly Lie[]): number => lies.reduce((sum, { weight }) => sum + weight, 0);

/** Evenly spaced by weight, so that each is as likely as another. */
function someOf(lies: readonly Lie[]): Lie[] {
  const step = weightOf(lies) / EXAMPLES;
  let passed = 0;
  return lies.flatMap((lie) => {
    const before = Math.round(passed / step);
    passed += lie.weight;
    return Array.from({ length: Math.round(passed / step) - before }, () => lie);
  });
}

export function sceneOf(
  board: Board,
  [best, natural]: readonly [Card, Card],
  shown: Shown,
  { trials }: Pick<CardEvidence, 'trials'>,
): Scene {
  const known = knowledgeOf(seatView(board, 'S'));
  const { played } = board;
  const lies = trials.map(({ deal, ...trial }): Lie => {
    const dealt = parseDeal(deal);
    return { ...trial, dealt, hands: bySeat((seat) => withoutCards(dealt[seat], played)) };
  });
  const succeeds = (tricks: number): boolean => tricks >= tricksNeeded(known.contract) === known.declaring;
  const gains = lies.filter((lie) => succeeds(lie.best) && !succeeds(lie.natural));
  const lineOf = (lie: Lie, card: Card, tricks: number): Line =>
    tricksOfLine(known.contract, played, bestPlay({ ...board, deal: lie.dealt }, card, tricks)) as unknown as Line;
  const playedOut = new Map<Lie, Example>();
  const exampleOf = (lie: Lie): Example => {
    const example = playedOut.get(lie) ?? {
      lie,
      best: lineOf(lie, best, lie.best),
      natural: lineOf(lie, natural, lie.natural),
    };
    playedOut.set(lie, example);
    return example;
  };
  return { known, shown, best, natural, lies, gains, played, examples: () => someOf(gains).map(exampleOf) };
}

/** Whether this is so on nearly all the layouts where the best card gains. */
export const gainsWhen = ({ gains }: Scene, test: (hands: Deal) => boolean): boolean =>
  gains.length > 0 && weightOf(gains.filter(({ hands }) => test(hands))) >= MOST.ofGains * weightOf(gains);

export const shareOfExamples = (scene: Scene, test: (example: Example) => boolean): number =>
  scene.examples().filter(test).length / Math.max(1, scene.examples().length);

export const usually = (scene: Scene, test: (example: Example) => boolean): boolean =>
  shareOfExamples(scene, test) >= MOST.ofExamples;

export type TrickTest = (trick: LineTrick) => boolean;

/** How many more such tricks there are after the best card. */
export const surplus = ({ best, natural }: Example, test: TrickTest): number =>
  best.filter(test).length - natural.filter(test).length;

export const bringsMore = (scene: Scene, test: TrickTest): boolean => usually(scene, (each) => surplus(each, test) > 0);

export const bringsFewer = (scene: Scene, test: TrickTest): boolean =>
  usually(scene, (each) => surplus(each, test) < 0);

export const isOurs: TrickTest = ({ winner }) => sideOf(winner) === 'NS';

export const oursIn =
  (suit: Suit): TrickTest =>
  (trick) =>
    isOurs(trick) && !trick.isRuffed && trick.suit === suit;

export const theirsIn =
  (suit: Suit): TrickTest =>
  (trick) =>
    !isOurs(trick) && !trick.isRuffed && trick.suit === suit;

export const ourRuff: TrickTest = (trick) => isOurs(trick) && trick.isRuffed;

export const theirRuff: TrickTest = (trick) => !isOurs(trick) && trick.isRuffed;

export const lengthIn = (hand: Hand, suit: Suit): number => holdingOf(hand, suit).length;

export const isSameSuit = ({ best, natural }: Scene): boolean => suitOf(best) === suitOf(natural);

/** The tricks that South's side takes before it next loses one. */
export function openingRun(line: Line): readonly LineTrick[] {
  const lost = line.findIndex((trick) => !isOurs(trick));
  return lost < 0 ? line : line.slice(0, lost);
}
