import { type Card, suitOf } from '@tenace/domain';
import { isMaster, type Knowledge, outstanding } from '../knowledge.ts';
import type { Evaluation, Trial } from './evaluation.ts';
import { isDeclarersEnding } from './look-ahead.ts';

/** Open cards flatter a waiting move by up to this many overtricks, even after the suits' own guesses are taken off. */
const FLATTERY = 0.5;
/** A winner has a purpose if it beats every card of the other suit on so many of the first layouts, when few are dropped. */
const PURPOSE = { layouts: 16, gains: 3 } as const;
/** With a guess of this many overtricks ahead, cashing winners to count the hand is worth its risk. */
const WORTH_COUNTING = 2;

/**
 * Whether declarer would cash `winner` only to put off the suit of the cards in `work`. The solver likes that, since it
 * then always picks the right card there. But a player learns little, and spends an entry or risks a ruff.
 */
export function onlyWaits(known: Knowledge, evaluation: Evaluation, winner: Card, work: readonly Card[]): boolean {
  const [first] = work;
  if (!first || !known.declaring || known.current.cards.length > 0 || isDeclarersEnding(known)) return false;
  if (!isMaster(known, winner) || [known.trumps, suitOf(first)].includes(suitOf(winner))) return false;
  const drawsTrumps = suitOf(first) === known.trumps && outstanding(known, known.trumps).length > 0;
  if (!drawsTrumps && evaluation.guessCostOf(winner) > WORTH_COUNTING) return false;
  const suit = known.legal.filter((card) => suitOf(card) === suitOf(first));
  const gains = ({ tricks }: Trial): boolean => suit.every((card) => (tricks[winner] as number) > (tricks[card] ?? 0));
  return (
    evaluation.trials.slice(0, PURPOSE.layouts).filter(gains).length < PURPOSE.gains &&
    evaluation.advantage(winner, evaluation.bestOf(work)).mean < FLATTERY
  );
}
