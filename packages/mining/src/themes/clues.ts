import { highCardPoints, SEATS, SUITS, suitOf } from '@tenace/domain';
import { type Clue, isTrueOf, type Source } from '@tenace/problems';
import {
  bringsFewer,
  bringsMore,
  type Lie,
  ourRuff,
  oursIn,
  type Scene,
  theirRuff,
  theirsIn,
  weightOf,
} from './scene.ts';

/** The clues must cover this share of the gains, and each must make a gain this many times likelier, beyond chance. */
const TELLING = { share: 0.8, lift: 1.3, evidence: 8, mostGains: 0.72 } as const;
const MOST_CLUES = 2;
const LENGTHS = [0, 1, 2, 3, 4, 5, 6];

function possibleClues({ known }: Scene): Clue[] {
  const honours = known.unseen.filter((card) => highCardPoints([card]) > 0);
  return SEATS.filter((seat) => !known.hands[seat]).flatMap((seat): Clue[] => [
    ...honours.map((card) => ({ seat, card })),
    ...SUITS.flatMap((suit) =>
      LENGTHS.map((length) => (length < 3 ? { seat, suit, most: length } : { seat, suit, least: length })),
    ),
    ...SUITS.flatMap((suit) => [3, 4].map((most) => ({ seat, suit, most }))),
  ]);
}

const fitting = (lies: readonly Lie[], clue: Clue): Lie[] => lies.filter(({ dealt }) => isTrueOf(clue, dealt));

/** What sets the layouts on which the best card gains apart from the rest. */
export function cluesOf(scene: Scene): Clue[] {
  const clues: Clue[] = [];
  let { lies, gains } = scene;
  if (weightOf(gains) > TELLING.mostGains * weightOf(lies)) return [];
  while (clues.length < MOST_CLUES) {
    const [chosen] = possibleClues(scene)
      .map((clue) => {
        const [covered, all] = [fitting(gains, clue), fitting(lies, clue)];
        const [share, usual] = [weightOf(covered) / weightOf(gains), weightOf(all) / weightOf(lies)];
        // The logarithm of how unlikely so large a share is by chance.
        const missed = share < 1 ? (1 - share) * Math.log((1 - share) / (1 - usual)) : 0;
        return {
          clue,
          covered,
          all,
          lift: share / usual,
          evidence: gains.length * (share * Math.log(share / usual) + missed),
        };
      })
      .filter(
        ({ covered, lift, evidence }) =>
          weightOf(covered) >= TELLING.share * weightOf(scene.gains) &&
          lift >= TELLING.lift &&
          evidence >= TELLING.evidence,
      )
      .sort((one, other) => other.evidence - one.evidence);
    if (!chosen) break;
    clues.push(chosen.clue);
    [lies, gains] = [chosen.all, chosen.covered];
  }
  return clues;
}

/** Where the extra trick usually comes from. The suits of the two cards are looked at first. */
export function sourceOf(scene: Scene): Source | undefined {
  const { known, best, natural } = scene;
  if (!known.declaring && bringsMore(scene, ourRuff)) return { isOurs: true, kind: 'ruff' };
  if (known.declaring && bringsFewer(scene, theirRuff)) return { isOurs: false, kind: 'ruff' };
  for (const kind of new Set([suitOf(best), suitOf(natural), ...SUITS])) {
    if (kind !== known.trumps && bringsMore(scene, oursIn(kind))) return { isOurs: true, kind };
    if ((known.declaring || kind !== known.trumps) && bringsFewer(scene, theirsIn(kind)))
      return { isOurs: false, kind };
    if (!known.declaring && bringsMore(scene, oursIn(kind))) return { isOurs: true, kind };
  }
  return undefined;
}
