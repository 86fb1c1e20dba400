import { checkLimit, type Limit, SearchStopped, sharedSolver } from '@tenace/solver';
import { choicesOf } from './choices.ts';
import type { Hands } from './counts.ts';
import {
  afterCard,
  type Ending,
  isDeclaring,
  isOurSide,
  keyOf,
  otherWinners,
  suitLed,
  turnOf,
  type Unseen,
} from './ending.ts';
import { hasSureTricks } from './sure-tricks.ts';

/** In shorter endings, searching costs less than asking the solver. */
const SOLVER_FROM = 4;

/** Whether the claim is good on this layout with every card in sight. If not, no line makes it good. */
export function makesDoubleDummy(ending: Ending, holdings: Hands, limit: Limit): boolean {
  const { terms, leader, trick, need, left } = ending;
  const solver = sharedSolver().setUp({ holdings, trumps: terms.trumps, leader, trick }, limit);
  return isOurSide(terms, turnOf(ending)) ? solver.canTake(need) : !solver.canTake(left - need + 1);
}

/**
 * Whether one way of playing takes the tricks on every layout that `known` allows. The claimer's choices depend only
 * on the cards that have appeared, so no guess is ever granted. Null when the time or the endings allowed run out.
 */
export function hasLine(start: Ending, known: Unseen, limit: Limit, mostEndings: number = Infinity): boolean | null {
  const settled = new Map<string, boolean>();
  /** The card that last decided the matter at each moment of the play, which is likely to do so again. */
  const decisive = new Map<number, number>();

  const survivesWorst = (ending: Ending, unseen: Unseen): boolean =>
    unseen.worstLayouts(ending).every((layout) => makesDoubleDummy(ending, layout, limit));

  function standsAfter(ending: Ending, card: number, unseen: Unseen): boolean {
    const next = afterCard(ending, card);
    if (!stands(next, unseen)) return false;
    if (!unseen.isRough || next.trick.length > 0) return true;
    return otherWinners(ending, card).every((leader) =>
      stands({ ...next, leader, need: next.need - Number(isOurSide(next.terms, leader)) }, unseen),
    );
  }

  function fromTurn(ending: Ending, unseen: Unseen): boolean {
    const { own, hidden } = ending.terms;
    const seat = turnOf(ending);
    const moment = ((4 * ending.left + seat) * 4 + ending.leader) * 5 + suitLed(ending);
    const first = (card: number): number => Number(card === decisive.get(moment));
    const gives = (outcome: boolean, card: number, now: Unseen): boolean => {
      const found = standsAfter(ending, card, now) === outcome;
      if (found) decisive.set(moment, card);
      return found;
    };
    if (!own.includes(seat)) {
      const plays = hidden.includes(seat)
        ? unseen.plays(ending)
        : choicesOf(ending).map((card) => [card, unseen] as const);
      return !plays.sort(([a], [b]) => first(b) - first(a)).some(([card, now]) => gives(false, card, now));
    }
    const choices = choicesOf(ending).sort((a, b) => first(b) - first(a));
    if (gives(true, choices.shift() as number, unseen)) return true;
    // The natural lead has failed. Before trying all the others, see whether some layout makes it hopeless.
    const hopeless = ending.trick.length === 0 && ending.left >= SOLVER_FROM && !survivesWorst(ending, unseen);
    return !hopeless && choices.some((card) => gives(true, card, unseen));
  }

  function stands(ending: Ending, unseen: Unseen): boolean {
    if (ending.need <= 0 || ending.need > ending.left) return ending.need <= 0;
    if (unseen.certain && isDeclaring(ending.terms)) return survivesWorst(ending, unseen);
    if (ending.trick.length > 0) return fromTurn(ending, unseen);
    const key = keyOf(ending) + unseen.key(ending);
    let good = settled.get(key);
    if (good === undefined) {
      checkLimit(limit);
      if (settled.size > mostEndings) throw new SearchStopped('The search has tried enough endings.');
      good = hasSureTricks(ending, unseen) || fromTurn(ending, unseen);
      settled.set(key, good);
    }
    return good;
  }

  try {
    return stands(start, known);
  } catch (error) {
    if (error instanceof SearchStopped) return null;
    throw error;
  }
}
