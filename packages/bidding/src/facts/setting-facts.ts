import { bidIndex } from '@tenace/domain';
import { JUMP_OVERCALLS } from '../packs/settings.ts';
import { type AuctionFact, count, flag } from './auction-fact.ts';

/** The settings on our side's card. */
export const SETTING_FACTS: readonly AuctionFact[] = [
  count('card.notrump', 'points that our 1NT opening promises', (at) => at.ours.settings.notrump[0]),
  count('card.notrump.max', 'points that our 1NT opening can have at most', (at) => at.ours.settings.notrump[1]),
  count('card.two_notrump', 'points that our 2NT opening promises', (at) => at.ours.settings.two_notrump[0]),
  count(
    'card.two_notrump.max',
    'points that our 2NT opening can have at most',
    (at) => at.ours.settings.two_notrump[1],
  ),
  flag(
    'card.negative_double',
    'our negative doubles go as high as the last bid',
    (at) => at.bid !== undefined && bidIndex(at.bid) <= bidIndex(at.ours.settings.negative_doubles),
  ),
  {
    name: 'card.jump_overcalls',
    label: 'the strength of our jump overcalls',
    type: 'text',
    words: JUMP_OVERCALLS,
    of: (at) => at.ours.settings.jump_overcalls,
  },
];
