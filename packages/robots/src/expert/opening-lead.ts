import {
  type BotRequest,
  type Card,
  cardIndex,
  getPartner,
  mixSeed,
  rankOf,
  seatIndex,
  seededRandom,
  suitOf,
} from '@tenace/domain';
import { checkLimit, type Limit, untilStopped } from '@tenace/solver';
import { leadCluesOf } from '../carding/lead-directing.ts';
import { estimateLeads } from '../estimator/estimate.ts';
import { chanceOfTaking, type TrickCurve } from '../estimator/network.ts';
import { holdingsOf } from '../holdings.ts';
import { equalsOf } from '../knowledge.ts';
import { playOptions } from '../sampler/play-traits.ts';
import { isHurried, Sampler } from '../sampler/sampler.ts';
import { scoreOf } from '../sampler/traits.ts';
import type { Measure } from './evaluation.ts';
import type { Study } from './study.ts';

/** A lead that strong players make e times as often is taken to be this many tricks better than open cards say. */
const TRICKS_FOR_HABIT = 0.11;
/** Open cards flatter an ace without the king, since the defence then always finds the right switch. */
const TRICKS_FOR_ACE = 0.17;
/** About the share of a lead's tricks that decide the contract. */
const DECIDING = 0.25;
/** Layouts for the network: so many from each pool, and so many in all unless time is short. */
const ESTIMATED = { batch: 64, most: 320 } as const;

function byHabit(request: BotRequest, { known, stake }: Study): Map<Card, number> {
  const habits = { ...leadCluesOf(request, known.contract), carding: known.carding };
  const moment = { view: request, before: [], ...known };
  const perTrick = 1 + DECIDING * (stake - 1);
  const options = holdingsOf(known.held).flatMap((holding) => playOptions(moment, holding, habits));
  const isUnsupportedAce = (card: Card): boolean =>
    rankOf(card) === 'A' &&
    known.contract.level < 5 &&
    equalsOf(known, card).length === 1 &&
    !habits.shown[getPartner(known.turn)].includes(suitOf(card));
  return new Map(
    options.map(({ cards, traits }) => {
      const card = cards[0] as Card;
      return [card, perTrick * (TRICKS_FOR_HABIT * scoreOf(traits) - (isUnsupportedAce(card) ? TRICKS_FOR_ACE : 0))];
    }),
  );
}

/** What one more trick for declarer is worth to the leader: most where the contract is close. */
function worthOfTrick(curve: TrickCurve, worth: Measure): number {
  let sum = 0;
  for (let tricks = 0; tricks < 13; tricks++)
    sum += (chanceOfTaking(curve, tricks) - chanceOfTaking(curve, tricks + 1)) * (worth(tricks + 1) - worth(tricks));
  return sum;
}

/** For each legal card. */
function byNetwork(request: BotRequest, { known, evaluation }: Study, limit: Limit): number[] {
  const layouts = new Sampler(request, known, seededRandom(mixSeed(request.seed, 'lead'))).draw(ESTIMATED.batch);
  const [cards, declarer] = [known.legal.map(cardIndex), seatIndex(known.contract.declarer)];
  const sums = cards.map(() => 0);
  let total = 0;
  untilStopped(() => {
    for (let count = 0; count < (isHurried(request) ? ESTIMATED.batch : ESTIMATED.most); count++) {
      if (count % ESTIMATED.batch === 0) checkLimit(limit);
      const { dealt, trumps, weight } = layouts.next().value;
      const { curve, given } = estimateLeads(dealt, declarer, trumps, cards);
      const perTrick = weight * worthOfTrick(curve, evaluation.worth);
      for (const [at, tricks] of given.entries()) (sums[at] as number) += perTrick * tricks;
      total += weight;
    }
  });
  return sums.map((sum) => (total > 0 ? sum / total : 0));
}

/** What each opening lead is likely to be worth. The solver has time for only a dozen layouts of thirteen tricks. */
export function leadAppeals(request: BotRequest, study: Study, limit: Limit): Map<Card, number> {
  const [habits, estimates] = [byHabit(request, study), byNetwork(request, study, limit)];
  return new Map(study.known.legal.map((card, at) => [card, (habits.get(card) ?? 0) + (estimates[at] as number)]));
}
