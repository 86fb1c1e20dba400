import { highCardPoints, SEATS, SUITS, type Suit, suitOf } from '@tenace/domain';
import { type Clue, isTrueOf, type Source } from '@tenace/problems';
import {
  type Lie,
  ourRuff,
  oursIn,
  type Scene,
  shareOfExamples,
  surplus,
  theirRuff,
  theirsIn,
  weightOf,
} from './scene.ts';

/** The clues must cover this share of the gains, and each must make a gain this many times likelier, beyond chance. */
const TELLING = { share: 0.8, lift: 1.3, evidence: 8, mostGains: 0.72 } as const;
const MOST_CLUES = 2;
const LENGTHS = [0, 1, 2, 3, 4, 5, 6];

function possibleClues({ known, best, natural }: Scene): Clue[] {
  const suits = [known.trumps, suitOf(best), suitOf(natural)];
  // A queen or jack elsewhere seldom matters in itself: it only goes with a number of points.
  const honours = known.unseen.filter((card) => highCardPoints([card]) > (suits.includes(suitOf(card)) ? 0 : 2));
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

/** Of the examples, the share on which a source must show: most of them if possible, and otherwise more than half. */
const SOURCE_SHARES = [0.75, 0.6];

/** Where the extra trick usually comes from. A defender's ruff, and then the suits of the two cards, are looked at first. */
export function sourceOf(scene: Scene): Source | undefined {
  const { known, best, natural } = scene;
  const defenders = (kind: Source['kind']): Source => ({ isOurs: !known.declaring, kind });
  // A declarer who is going down throws winners, and trump tricks rise and fall with ruffs, so those tell little.
  const declarers = (kind: Suit): Source[] => (kind === known.trumps ? [] : [{ isOurs: known.declaring, kind }]);
  const [led, other] = [suitOf(best), suitOf(natural)];
  const first = known.declaring ? [defenders(other), ...declarers(led)] : [defenders(led), ...declarers(other)];
  const sources = [defenders('ruff'), ...first, ...[other, led, ...SUITS].map(defenders)];
  const shareOf = ({ isOurs, kind }: Source): number => {
    const test = kind === 'ruff' ? (isOurs ? ourRuff : theirRuff) : (isOurs ? oursIn : theirsIn)(kind);
    return shareOfExamples(scene, (each) => (isOurs ? 1 : -1) * surplus(each, test) > 0);
  };
  return SOURCE_SHARES.flatMap((least) => sources.filter((source) => shareOf(source) >= least))[0];
}
