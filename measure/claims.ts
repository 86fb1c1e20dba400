// How often and how fast the judge accepts claims that a player might make. Usage: npm run measure:claims -- [deals]
import { judgeClaim, type Ruling } from '@tenace/coach';
import {
  afterMove,
  bySeat,
  type Card,
  type Deal,
  type GameState,
  PACK,
  STRAINS,
  type Strain,
  seatIndex,
  seededRandom,
  shuffled,
} from '@tenace/domain';
import { layoutOf, sharedSolver } from '@tenace/solver';
import { claimersView } from '../packages/coach/src/claims/claimers-view.ts';
import { likelyAndWorst } from '../packages/coach/src/claims/layouts.ts';
import { makesDoubleDummy } from '../packages/coach/src/claims/search.ts';

const MOST_GIVEN_UP = 2;

interface Trial {
  readonly kind: string;
  readonly ruling: Ruling;
  readonly ms: number;
}

const solverAt = (deal: Deal, strain: Strain, played: readonly Card[]): ReturnType<typeof sharedSolver> =>
  sharedSolver().setUp(layoutOf(deal, { strain, declarer: 'S' }, played));

/** The most tricks that can be made with all cards in sight on each of the worst breaks and of 20 random layouts. */
function temptingClaim(state: GameState): number | undefined {
  const { ending, pool } = claimersView(state, 0);
  const layouts = likelyAndWorst(ending, pool, 20);
  return Array.from({ length: MOST_GIVEN_UP + 1 }, (_, givenUp) => ending.left - givenUp).find(
    (need) => need > 0 && layouts.every((layout) => makesDoubleDummy({ ...ending, need }, layout, {})),
  );
}

/** South plays in the best strain, and everyone plays perfectly. South and West claim at every fifth card. */
function trialsOf(deal: Deal): Trial[] {
  const lost = STRAINS.map((strain) => solverAt(deal, strain, []).tricks());
  const strain = STRAINS[lost.indexOf(Math.min(...lost))] as Strain;
  const auction = [`1${strain}`, 'Pass', 'Pass', 'Pass'] as const;
  let state: GameState = { board: 1, dealer: 'S', vul: 'None', deal, auction, played: [], userPosition: 'S' };
  const trials: Trial[] = [];
  while (state.played.length < 46) {
    const solver = solverAt(deal, strain, state.played);
    const best = solver.tricks();
    state = afterMove(
      state,
      PACK[solver.legalCards().findLast((card) => solver.canTake(best, card)) as number] as Card,
    );
    if (state.played.length % 5 !== 1) continue;
    for (const userPosition of ['S', 'W'] as const) {
      const tricks = temptingClaim({ ...state, userPosition });
      if (!tricks) continue;
      const start = performance.now();
      const ruling = judgeClaim({ state: { ...state, userPosition }, tricks });
      const stage = ['1-4', '5-8', '9-12'][state.played.length >> 4];
      const kind = `tricks ${stage}, ${tricks === 13 - (state.played.length >> 2) ? 'all the rest' : 'giving some up'}`;
      trials.push({ kind, ruling, ms: performance.now() - start });
    }
  }
  return trials;
}

function summaryOf(trials: readonly Trial[]): Record<string, number> {
  const count = (verdict: Ruling['verdict']): number =>
    trials.filter(({ ruling }) => ruling.verdict === verdict).length;
  const accepted = trials.filter(({ ruling }) => !('layouts' in ruling)).map(({ ms }) => Math.ceil(ms));
  accepted.sort((a, b) => a - b);
  return {
    claims: trials.length,
    proved: count('proved'),
    tested: count('tested'),
    unsafe: count('unsafe'),
    'with layouts': trials.filter(({ ruling }) => 'layouts' in ruling && ruling.layouts.length > 0).length,
    doubtful: count('doubtful'),
    'median ms': accepted[accepted.length >> 1] ?? 0,
    'over 2 s': accepted.filter((ms) => ms > 2000).length,
  };
}

const random = seededRandom(1);
const trials = Array.from({ length: Number(process.argv[2] ?? 100) }).flatMap(() => {
  const pack = shuffled(PACK, random);
  return trialsOf(bySeat((seat) => pack.slice(13 * seatIndex(seat), 13 * seatIndex(seat) + 13)));
});
const kinds = [...new Set(trials.map(({ kind }) => kind))].sort();
console.table(Object.fromEntries(kinds.map((kind) => [kind, summaryOf(trials.filter((each) => each.kind === kind))])));
