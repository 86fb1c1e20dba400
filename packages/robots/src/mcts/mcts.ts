import { type BotRequest, type Card, cardIndex, DEFAULT_THINK_MS, seededRandom, sideOf } from '@tenace/domain';
import { checkLimit, type Limit, SearchStopped } from '@tenace/solver';
import { type Habit, habitsOf } from '../carding/habits.ts';
import { knowledgeFor } from '../carding/partnerships.ts';
import { signalsInPlaceOf } from '../carding/signals.ts';
import { type Run, runsOf } from '../expert/trials.ts';
import { worthOf } from '../expert/worth.ts';
import type { Knowledge } from '../knowledge.ts';
import { sampleLayouts } from '../sampler/sampler.ts';
import { fromCardIndex, Playout } from './playout.ts';
import { finish, TreeNode } from './tree.ts';

/** With this many layouts, the sampling noise is well inside a tie. */
const MOST_LAYOUTS = 300;
/** A layout costs more to draw than to play, so each card is tried on it several times. */
const VISITS_PER_LAYOUT = 4;
/** In tricks: how far behind the best a card may be and still tie. Playouts are too rough to tell finer. */
const TIE = 0.15;
/** They are roughest with all thirteen tricks to go, where the standard lead is seldom far wrong. */
const OPENING_TIE = 0.75;

/** A run of equals in the hand on turn, and the tree that follows it. */
interface Branch {
  readonly cards: Run;
  readonly tree: TreeNode;
  /** To the chooser, summed over the layouts by their weights. */
  gain: number;
}

/** What a finished playout is worth to North-South, by the scoring in force. */
function scorerOf(request: BotRequest, { contract, won, finished }: Knowledge): (play: Playout) => number {
  const worth = worthOf(request, contract);
  const sign = sideOf(request.seat) === 'NS' ? 1 : -1;
  const declarers = sideOf(contract.declarer);
  const left = 13 - finished.length;
  return ({ tricksNS }) => sign * (worth[won[declarers] + (declarers === 'NS' ? tricksNS : left - tricksNS)] as number);
}

/** Tries every branch on the same layouts, so that their luck cancels. Gives the layouts' total weight. */
function search(request: BotRequest, known: Knowledge, branches: readonly Branch[], limit: Limit): number {
  const random = seededRandom(request.seed);
  const layouts = sampleLayouts(request, random);
  const score = scorerOf(request, known);
  const sign = sideOf(request.seat) === 'NS' ? 1 : -1;
  const play = new Playout();
  let weights = 0;
  try {
    for (let count = 0; count < (request.samples ?? MOST_LAYOUTS); count++) {
      checkLimit(limit);
      const layout = layouts.next().value;
      // Results are measured from an ordinary one, so that the tree does not credit a card for a kind layout.
      play.setUp(layout);
      finish(play, random);
      const ordinary = score(play);
      const gainOf = (finished: Playout): number => score(finished) - ordinary;
      for (const branch of branches) {
        for (let visit = 0; visit < VISITS_PER_LAYOUT; visit++) {
          play.setUp(layout);
          play.play(fromCardIndex(cardIndex(branch.cards[0])));
          branch.gain += (sign * layout.weight * branch.tree.visit(play, gainOf, random)) / VISITS_PER_LAYOUT;
        }
      }
      weights += layout.weight;
    }
  } catch (error) {
    if (!(error instanceof SearchStopped)) throw error;
  }
  return weights;
}

/**
 * Information-set Monte Carlo tree search, with no solver. With `request.samples` the card depends on the request
 * alone. Otherwise it comes within `request.thinkMs`. A limit ends the thinking early, with the best card so far.
 */
export function mctsCard(request: BotRequest, limit: Limit = {}): Card {
  const due = request.samples === undefined ? Date.now() + (request.thinkMs ?? DEFAULT_THINK_MS) : Infinity;
  const deadline = Math.min(due, limit.deadline ?? Infinity);
  const known = knowledgeFor(request);
  const branches = runsOf(known).map((cards): Branch => ({ cards, tree: new TreeNode(), gain: 0 }));
  const weights = branches.length > 1 ? search(request, known, branches, { ...limit, deadline }) : 0;
  const meanOf = (card: Card): number =>
    (branches.find(({ cards }) => cards.includes(card)) as Branch).gain / (weights || 1);
  const best = Math.max(...known.legal.map(meanOf));
  const margin = request.played.length === 0 ? OPENING_TIE : TIE;
  const ties = (card: Card): boolean => meanOf(card) >= best - margin;
  const { card } = habitsOf(known, request).find((habit) => ties(habit.card)) as Habit;
  return signalsInPlaceOf(known, card).find((each) => ties(each.card))?.card ?? card;
}
