import { type BiddingSystem, loadSystem, type Systems } from '@tenace/bidding';
import { type BotRequest, DEFAULT_SYSTEM, type SystemSource } from '@tenace/domain';
import { LRUCache } from 'lru-cache';

/** Every request carries its packs' text, and loading one takes far longer than a move. */
const loaded = new LRUCache<string, BiddingSystem>({
  max: 16,
  memoMethod: (source) => loadSystem(JSON.parse(source)),
});

const systemOf = (source: SystemSource = DEFAULT_SYSTEM): BiddingSystem => loaded.memo(JSON.stringify(source));

/** The system that each side plays. */
export const systemsOf = ({ systems }: Pick<BotRequest, 'systems'>): Systems => ({
  NS: systemOf(systems?.NS),
  EW: systemOf(systems?.EW),
});
