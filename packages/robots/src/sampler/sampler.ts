import { type BotRequest, cardIndex, masksOf, type Random, seatIndex, shuffled } from '@tenace/domain';
import { type Layout, trumpsIndex } from '@tenace/solver';
import { knowledgeOf, playedBy } from '../knowledge.ts';
import { Dealer } from './dealer.ts';
import { Likelihood } from './likelihood.ts';

/** One way that the cards may lie now. */
export interface WeightedLayout extends Layout {
  /** All four hands as they were dealt, in the form of `holdings`. */
  readonly dealt: readonly number[];
  /** How much it counts beside the others: 1 or more. */
  readonly weight: number;
}

/** Layouts are drawn in batches, each from a pool of deals. Weighing a deal is far cheaper than solving it. */
const POOL = 320;
const BATCH = 16;

/** How often each item is drawn, in `BATCH` evenly spaced draws by the exponentials of `scores`. */
function drawCounts(scores: readonly number[], random: Random): number[] {
  const best = Math.max(...scores);
  const chances = scores.map((score) => Math.exp(score - best));
  const scale = BATCH / chances.reduce((sum, chance) => sum + chance);
  let reached = random();
  return chances.map((chance) => {
    const before = Math.floor(reached);
    reached += chance * scale;
    return Math.floor(reached) - before;
  });
}

/**
 * An endless supply of layouts that fit all that the chooser has seen. Cards and voids are certain. Calls and
 * carding only make a layout more or less likely, so no misbid or false card can leave it with none.
 * A card must be due from the chooser. The same layout may come more than once.
 */
export function* sampleLayouts(request: BotRequest, random: Random): Generator<WeightedLayout, never> {
  const known = knowledgeOf(request);
  const gone = masksOf(playedBy(known));
  const likelihood = new Likelihood(request, known);
  const dealer = new Dealer(known, (dealt) => likelihood.outline(dealt), random);
  const table = {
    trumps: trumpsIndex(known.contract.strain),
    leader: seatIndex(known.current.leader),
    trick: known.current.cards.map(cardIndex),
  };
  for (;;) {
    const pool = Array.from({ length: POOL }, () => dealer.next());
    const counts = drawCounts(
      pool.map((dealt) => likelihood.detail(dealt)),
      random,
    );
    const drawn = pool.map((dealt, index) => ({ dealt, weight: counts[index] as number }));
    for (const { dealt, weight } of shuffled(
      drawn.filter((each) => each.weight > 0),
      random,
    )) {
      yield { ...table, dealt, weight, holdings: dealt.map((mask, index) => mask & ~(gone[index] as number)) };
    }
  }
}
