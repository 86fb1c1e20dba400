import {
  type Card,
  cardIndex,
  holds,
  lengthOf,
  rankBitOf,
  rankValue,
  seatAfter,
  seatIndex,
  sideOf,
  suitIndexOf,
  suitOf,
} from '@tenace/domain';
import { afterCard, type Evaluation, type Knowledge, outstanding, type Trial, turnIn } from '@tenace/robots';
import { type Layout, type Limit, type Solver, sharedSolver } from '@tenace/solver';

// The solver always finds a missing queen, so a card that puts off a two-way finesse looks far better than one that
// takes it. To catch this, the honour is moved to the other defender, and declarer must play both layouts alike.

const TEN = 10;
/** An honour is in doubt when each defender has it on at least this share of the layouts. */
const DOUBT = 0.25;
/** Layouts are looked at until one answer is this far ahead. */
const MAJORITY = 3;
const MOST_LAYOUTS = 9;

const placeOf = (seat: number, card: number): number => 4 * seat + suitIndexOf(card);

function honoursInDoubt(known: Knowledge, { trials }: Evaluation, card: Card): number[] {
  const left = seatIndex(seatAfter(known.turn, 1));
  const weightOf = (some: readonly Trial[]): number => some.reduce((sum, { weight }) => sum + weight, 0);
  const honours = outstanding(known, suitOf(card)).filter((each) => rankValue(each) >= TEN);
  return honours.map(cardIndex).filter((honour) => {
    const share = weightOf(trials.filter(({ layout }) => holds(layout.holdings, left, honour))) / weightOf(trials);
    return Math.min(share, 1 - share) >= DOUBT;
  });
}

/** The honour changes places with the other defender's lowest card of the suit; null if that hand has none lower. */
function withHonourMoved(layout: Layout, honour: number): Layout | null {
  const left = (turnIn(layout) + 1) & 3;
  const holder = holds(layout.holdings, left, honour) ? left : left ^ 2;
  const holdings = Array.from(layout.holdings);
  const others = holdings[placeOf(holder ^ 2, honour)] as number;
  const [low, high] = [others & -others, 1 << rankBitOf(honour)];
  if (low === 0 || low > high) return null;
  for (const seat of [holder, holder ^ 2]) (holdings[placeOf(seat, honour)] as number) ^= low | high;
  return { ...layout, holdings };
}

/** The cards that a defender can best spare come first: low ones from a long suit, and last those in `guarded`. */
function bySpareness(layout: Layout, cards: readonly number[], guarded: number): number[] {
  const turn = turnIn(layout);
  const lengthAt = (steps: number, card: number): number =>
    lengthOf(layout.holdings[placeOf((turn + steps) & 3, card)] as number);
  const surplus = (card: number): number =>
    suitIndexOf(card) === guarded ? -13 : lengthAt(0, card) - Math.max(lengthAt(1, card), lengthAt(3, card));
  return cards.toSorted((one, other) => surplus(other) - surplus(one) || other - one);
}

/** Whether, after `first`, the same cards take `tricks` wherever the honour lies. It tries one line, not all of them. */
function succeedsBlind(
  start: readonly [Layout, Layout],
  honour: number,
  first: number,
  tricks: number,
  limit: Limit,
): boolean {
  const solverAt = (layout: Layout): Solver => sharedSolver().setUp(layout, limit);
  const side = turnIn(start[0]) & 1;
  let [one, other] = start;
  let need = tricks;
  for (let card: number | undefined = first; card !== undefined; ) {
    [one, other] = [afterCard(one, card), afterCard(other, card)];
    const isDeclarers = (turnIn(one) & 1) === side;
    if (isDeclarers && one.trick.length === 0) need--;
    if (need <= 0) return true;
    const shared = solverAt(one)
      .legalCards()
      .filter((each) => holds(other.holdings, turnIn(other), each));
    const due = isDeclarers ? need : solverAt(one).tricksLeft - need;
    const keepsOne = (each: number): boolean => solverAt(one).canTake(due, each);
    const keepsBoth = (each: number): boolean => keepsOne(each) && solverAt(other).canTake(due, each);
    if (isDeclarers) card = shared.find(keepsBoth);
    else {
      const spare = bySpareness(one, shared, suitIndexOf(honour));
      card = spare.find(keepsBoth) ?? spare.find(keepsOne);
      // A defender who has no such card must show declarer which layout it is.
      if (card === undefined) return true;
    }
  }
  return false;
}

/** Whether `better` beats `worse` mostly by leaving declarer to guess an honour later, in the suit of `worse`. */
export function putsOffGuess(
  known: Knowledge,
  evaluation: Evaluation,
  better: Card,
  worse: Card,
  limit: Limit,
): boolean {
  const honours = known.declaring ? honoursInDoubt(known, evaluation, worse) : [];
  if (honours.length === 0) return false;

  function isGuess({ layout, tricks }: Trial): boolean {
    const need = (tricks[better] as number) - known.won[sideOf(known.turn)];
    return honours.some((honour) => {
      const twin = withHonourMoved(layout, honour);
      const works = (card: Card): boolean =>
        twin !== null && sharedSolver().setUp(twin, limit).canTake(need, cardIndex(card));
      return (
        twin && works(worse) && works(better) && !succeedsBlind([layout, twin], honour, cardIndex(better), need, limit)
      );
    });
  }

  const gains = evaluation.trials.filter(({ tricks }) => (tricks[better] ?? 0) > (tricks[worse] ?? 13));
  let lead = 0;
  for (const trial of gains.slice(0, MOST_LAYOUTS)) {
    lead += isGuess(trial) ? 1 : -1;
    if (Math.abs(lead) === MAJORITY) break;
  }
  return lead > 0;
}
