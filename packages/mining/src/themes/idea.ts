import {
  type Board,
  type Call,
  type Card,
  parseBoard,
  parseContract,
  SUIT_SYMBOLS,
  SUITS,
  type Suit,
  suitOf,
} from '@tenace/domain';
import { type Destination, type Pair, type Problem, packLine, type Source } from '@tenace/problems';
import { isOpeningLead } from '@tenace/robots';
import { bestPlay } from './best-play.ts';
import { themeOfCall } from './calls.ts';
import { cluesOf, sourceOf } from './clues.ts';
import { auctionCounts, playCounts } from './counts.ts';
import { DECLARERS_LEAD } from './declarers-lead.ts';
import { DEFENDERS_LEAD } from './defenders-lead.ts';
import type { CallEvidence, CallProspect, CardEvidence, Evidence, Unexplained } from './evidence.ts';
import { FOLLOWING, followsWithBoth } from './following.ts';
import { OPENING_LEAD } from './opening-lead.ts';
import { type Detector, type Found, type Scene, sceneOf } from './scene.ts';
import { shownBy } from './shown.ts';
import { isDiscard, placeInTrick } from './trick.ts';
import { VOID } from './void.ts';
import { endplay } from './whole-hand.ts';

export type Idea = Pick<Problem, 'theme' | 'findings'>;

const both = <T, U>([best, natural]: Pair<T>, change: (each: T) => U): Pair<U> => [change(best), change(natural)];

const percent = (share: number): number => Math.round(100 * share);

const rounded = (gain: number): number => Math.round(10 * gain) / 10;

function detectorsFor(scene: Scene): readonly Detector[] {
  const { known } = scene;
  if (isOpeningLead(known)) return OPENING_LEAD;
  if (placeInTrick(known) === 1) return known.declaring ? DECLARERS_LEAD : DEFENDERS_LEAD;
  return [endplay, ...(followsWithBoth(scene) ? FOLLOWING : VOID)];
}

/** The first idea that every acceptable card carries out. */
export function detect(scene: Scene, acceptable: readonly Card[]): Found | undefined {
  for (const detector of detectorsFor(scene)) {
    const found = detector(scene);
    if (
      found &&
      acceptable.every(
        (best) => best === scene.best || (detector({ ...scene, best }) || undefined)?.theme === found.theme,
      )
    )
      return found;
  }
  return undefined;
}

/** The suit that the choice is about, and trumps unless a defender has no need of them. */
function suitsToCount({ known, best, natural }: Scene, source: Source | undefined): Suit[] {
  const isDiscarding = placeInTrick(known) > 1 && isDiscard(known, best) && isDiscard(known, natural);
  const suit = suitOf(isDiscarding ? natural : (known.current.cards[0] ?? best));
  const needsTrumps = known.declaring || source?.kind === 'ruff' || source?.kind === known.trumps;
  return known.trumps && needsTrumps ? [suit, known.trumps] : [suit];
}

function cardIdea(problem: Unexplained, evidence: CardEvidence): Idea {
  const board: Board = parseBoard(problem);
  const cards = [problem.acceptable[0], problem.natural] as Pair<Card>;
  const scene = sceneOf(board, cards, shownBy(problem), evidence);
  const { known } = scene;
  const { theme = null, ...detail } = detect(scene, problem.acceptable as readonly Card[]) ?? {};
  const source = sourceOf(scene);

  return {
    theme,
    findings: {
      gain: rounded(evidence.gain),
      chances: both(evidence.makes, (makes) => percent(known.declaring ? makes : 1 - makes)),
      counts: playCounts(known, scene.shown, suitsToCount(scene, source)),
      when: cluesOf(scene),
      ...(source && { source }),
      ...(Object.keys(detail).length > 0 && { detail }),
      lines: both(cards, (card) => packLine(bestPlay(board, card))),
    },
  };
}

function destinationOf({ contract, is_ours, share, makes }: CallProspect): Destination {
  const written = SUITS.reduce((text, suit) => text.replace(SUIT_SYMBOLS[suit], suit), contract ?? 'Pass');
  const parsed = parseContract(written);
  return {
    contract: parsed && { level: parsed.level, strain: parsed.strain },
    isOurs: is_ours,
    share: percent(share),
    makes: percent(makes),
  };
}

function callIdea(problem: Unexplained, { gain, prospects, real }: CallEvidence): Idea {
  const destinations = both(prospects, destinationOf);
  return {
    theme: themeOfCall({
      ...problem,
      best: problem.acceptable[0] as Call,
      natural: problem.natural as Call,
      destinations,
    }),
    findings: { gain: rounded(gain), counts: auctionCounts(shownBy(problem)), destinations, endings: real },
  };
}

/** A problem's theme, if one is certain, and the findings from which it is explained. */
export const ideaOf = (problem: Unexplained, evidence: Evidence): Idea =>
  'trials' in evidence ? cardIdea(problem, evidence) : callIdea(problem, evidence);
