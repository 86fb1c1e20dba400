// The tests that a card must pass, the cheapest first.
import { weighCard } from '@tenace/coach';
import { type Card, cardIndex, duplicateScore, formatDeal, impsFor, isVulnerable, sideOf } from '@tenace/domain';
import { isOpeningLead } from '@tenace/robots';
import { sharedSolver } from '@tenace/solver';
import { requestAt } from '../boards.ts';
import type { Dropped } from '../mined.ts';
import type { CardEvidence, TriedLayout } from '../themes/evidence.ts';
import { answerOf, cardsAsGoodAs, isBeyondDoubt, isTooWide, NATURAL } from './answer.ts';
import { BlindPlay, dealOf } from './blind-play.ts';
import { type CardTurn, tricksToFind } from './sound-play.ts';
import { Tally } from './tally.ts';

/** A turn of South's at which the natural card may be wrong. */
export interface Candidate extends CardTurn {
  readonly system: string;
  readonly natural: Card;
  /** The cards that succeed as the cards lie. No other may be right. */
  readonly winners: readonly Card[];
}

export interface ConfirmedCard {
  readonly acceptable: [Card, ...Card[]];
  readonly evidence: CardEvidence;
}

/** After so many layouts, a winner must be so far ahead of the natural card. */
const SCREEN = [
  [8, 0.01],
  [16, 0.1],
  [32, 0.15],
] as const;
export const SCREENED = 32;
/** Half of these are enough when they leave no card in doubt. */
export const CONFIRMING_LAYOUTS = 128;
/** Layouts that fit only the auction, loosely, the opening lead and the cards shown. */
const PLAIN = { layouts: 48, gap: 0.1, behind: 0.03 } as const;
/** Of so many layouts on which the answer succeeds with open cards, it may fail on so many with closed ones. */
const BLIND = { layouts: 8, failures: 2 } as const;
/** An accepted card may owe no more than this much more of its chance to a later guess than the best does. */
const GUESS = 0.06;
/** Tricks are counted for the explanation on the least layouts, and on more while the nodes last. */
const COUNTED = { least: 32, nodes: 400_000 } as const;

/** Gives the tally so far, and whether any winner is still well ahead. */
export function screen(candidate: Candidate): { tally: Tally; isAhead: boolean } {
  const { board, system, natural } = candidate;
  const tally = new Tally(requestAt(board, system, 'screen'), SCREENED);
  let left = candidate.winners;
  for (const [layouts, gap] of SCREEN) {
    tally.solve([natural], layouts);
    if (tally.success(natural) > 1 - gap) return { tally, isAhead: false };
    tally.solve(left, layouts);
    left = left.filter((card) => tally.gap(card, natural).mean >= gap);
    if (left.length === 0) return { tally, isAhead: false };
  }
  return { tally, isAhead: true };
}

/** The natural card and all that are not hopeless, the most natural first; null if the answer looks too wide. */
function rivalsOf(candidate: Candidate, tally: Tally): Card[] | null {
  const { habits, natural, winners } = candidate;
  const best = tally.race(SCREENED, [natural]);
  const right = cardsAsGoodAs(habits, tally, best, natural);
  if (isTooWide(candidate, right) || !right.every((card) => winners.includes(card))) return null;
  return habits.filter((card) => card === natural || !tally.isHopeless(card, best));
}

/** Whether the answer stands without the inferences that rest on how our robots bid, play and signal. */
function holdsPlainly({ board, system, natural, habits }: Candidate, acceptable: [Card, ...Card[]]): boolean {
  const [best] = acceptable;
  const tally = new Tally({ ...requestAt(board, system, 'plain'), isRecorded: true }, PLAIN.layouts, 1);
  if (tally.solve([best, natural], PLAIN.layouts).gap(best, natural).mean < PLAIN.gap) return false;
  if (board.played.length === 0) return true;
  tally.race(PLAIN.layouts, [best]);
  return habits.every((card) => acceptable.includes(card) || tally.gap(best, card).mean > PLAIN.behind);
}

/** Half of the layouts tried are those on which the natural card succeeds too, since a guess may trade one for another. */
function holdsBlind(candidate: Candidate, tally: Tally, best: Card): boolean {
  const play = new BlindPlay(candidate, requestAt(candidate.board, candidate.system, 'blind'));
  const wins = tally.trials.filter((trial) => tally.succeedsOn(trial, best));
  const shared = wins.filter((trial) => tally.succeedsOn(trial, candidate.natural)).slice(0, BLIND.layouts / 2);
  const gained = wins.filter((trial) => !tally.succeedsOn(trial, candidate.natural));
  let failures = 0;
  for (const { layout } of [...shared, ...gained].slice(0, BLIND.layouts)) {
    if (!play.succeeds(dealOf(layout.dealt), best) && ++failures > BLIND.failures) return false;
  }
  return play.succeeds(candidate.board.deal, best);
}

/** What the coach takes off each card's chance for later guesses; null unless its review would agree with the answer. */
function coachsGuesses(candidate: Candidate, acceptable: [Card, ...Card[]]): ReadonlyMap<Card, number> | null {
  const { board, system, natural, habits } = candidate;
  const weighing = weighCard(board, natural, { scoring: 'imps', systems: { NS: system, EW: system } }, {});
  const { guessChances } = weighing.evaluation;
  const guessIn = (card: Card): number => guessChances.get(card) ?? 0;
  const [best] = acceptable;
  const agrees =
    weighing.isClearlyBetter(best, natural) &&
    !weighing.isClearlyBetter(weighing.best, best) &&
    acceptable.every((card) => Math.abs(guessIn(card) - guessIn(best)) <= GUESS) &&
    habits.every((card) => acceptable.includes(card) || !weighing.isAsGoodAsAny(card));
  return agrees ? guessChances : null;
}

function countedTrials(tally: Tally, best: Card, natural: Card): TriedLayout[] {
  const { known } = tally;
  const solver = sharedSolver();
  const enough = solver.nodes + COUNTED.nodes;
  const counted: TriedLayout[] = [];
  for (const trial of tally.trials) {
    if (counted.length >= COUNTED.least && solver.nodes > enough) break;
    solver.forget();
    solver.setUp(trial.layout);
    const totalAfter = (card: Card): number => {
      const ours = solver.tricks(tricksToFind(known) - Number(!tally.succeedsOn(trial, card)), cardIndex(card));
      return known.won[sideOf(known.contract.declarer)] + (known.declaring ? ours : solver.tricksLeft - ours);
    };
    const [deal, weight] = [formatDeal(dealOf(trial.layout.dealt)), Number(trial.weight.toPrecision(3))];
    counted.push({ deal, weight, best: totalAfter(best), natural: totalAfter(natural) });
  }
  return counted;
}

function impsGained({ board, known: { contract, declaring } }: Candidate, trials: readonly TriedLayout[]): number {
  const scoreOf = (tricks: number): number =>
    (declaring ? 1 : -1) * duplicateScore(contract, isVulnerable(board.vul, contract.declarer), tricks);
  const sumOf = (figure: (trial: TriedLayout) => number): number =>
    trials.reduce((sum, trial) => sum + trial.weight * figure(trial), 0);
  return sumOf(({ best, natural }) => impsFor(scoreOf(best) - scoreOf(natural))) / sumOf(() => 1);
}

/** `screened` is the tally of a candidate that has passed the screen. */
export function confirmCard(candidate: Candidate, screened: Tally): ConfirmedCard | Dropped {
  const { board, known, system, natural, winners } = candidate;
  const rivals = rivalsOf(candidate, screened);
  if (!rivals) return 'no narrow answer';
  const tally = new Tally(requestAt(board, system, 'confirm'), CONFIRMING_LAYOUTS);
  const leader = tally.race(CONFIRMING_LAYOUTS / 2, [natural], rivals);
  if (tally.gap(leader, natural).mean < NATURAL.gap) return 'not confirmed';
  const layouts = CONFIRMING_LAYOUTS / (isBeyondDoubt(tally, leader, rivals) ? 2 : 1);
  const acceptable = answerOf(candidate, tally, rivals, tally.race(layouts, [natural], rivals), natural);
  if (typeof acceptable === 'string') return acceptable;
  const [best] = acceptable;
  if (!acceptable.every((card) => winners.includes(card))) return 'a right card fails as the cards lie';
  tally.solve([best], layouts);

  // With thirteen tricks to go, neither of these has layouts enough to say anything.
  const isLead = isOpeningLead(known);
  if (!isLead && !holdsBlind(candidate, tally, best)) return 'rests on a later guess';
  if (!holdsPlainly(candidate, acceptable)) return 'rests on the habits of robots';
  const guesses = isLead ? new Map<Card, number>() : coachsGuesses(candidate, acceptable);
  if (!guesses) return 'the coach disagrees';

  const chanceOf = (card: Card): number =>
    known.declaring ? Math.max(0, tally.success(card) - Math.max(0, guesses.get(card) ?? 0)) : 1 - tally.success(card);
  const trials = countedTrials(tally, best, natural);
  const makes = [chanceOf(best), chanceOf(natural)] as const;
  return { acceptable, evidence: { gain: impsGained(candidate, trials), makes, trials } };
}
