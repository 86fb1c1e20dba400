import type { BotRequest, Card } from '@tenace/domain';
import { leadCluesOf } from '../carding/lead-directing.ts';
import { holdingsOf } from '../holdings.ts';
import type { Knowledge } from '../knowledge.ts';
import { playOptions } from '../sampler/play-traits.ts';
import { scoreOf } from '../sampler/traits.ts';

/** A lead that strong players make e times as often is taken to be this many tricks better, until it has been tried. */
const TRICKS_FOR_HABIT = 0.09;
/** About the share of a lead's tricks that decide the contract. */
const DECIDING = 0.25;

/** What each opening lead is likely to be worth, from how often strong players choose it after such an auction. */
export function leadAppeals(request: BotRequest, known: Knowledge, stake: number): Map<Card, number> {
  const habits = { ...leadCluesOf(request, known.contract), carding: known.carding };
  const moment = { view: request, before: [], ...known };
  const perTrick = 1 + DECIDING * (stake - 1);
  const options = holdingsOf(known.held).flatMap((holding) => playOptions(moment, holding, habits));
  return new Map(options.map(({ cards, traits }) => [cards[0] as Card, TRICKS_FOR_HABIT * perTrick * scoreOf(traits)]));
}
