import { type BiddingSystem, loadSystem, type Systems } from '@tenace/bidding';
import { type BotRequest, DEFAULT_SYSTEM, type Seat, type SystemSource, sideOf } from '@tenace/domain';
import { LRUCache } from 'lru-cache';

/** In characters of text. A system shares its base's rules, so it costs its own text and a fixed amount for its indexes. */
const ROOM = { all: 5_000_000, indexes: 30_000, largest: 1_250_000 } as const;

/** Every request carries its packs' text, and loading one takes far longer than a move. */
const loaded = new LRUCache<string, BiddingSystem>({
  maxSize: ROOM.all,
  sizeCalculation: (_, source) => Math.min(ROOM.indexes + source.length, ROOM.largest),
  memoMethod: (source) => loadSystem(JSON.parse(source)),
});

const systemOf = (source: SystemSource = DEFAULT_SYSTEM): BiddingSystem =>
  typeof source === 'string' ? loadSystem(source) : loaded.memo(JSON.stringify(source));

/** The system that each side plays. */
export const systemsOf = ({ systems }: Pick<BotRequest, 'systems'>): Systems => ({
  NS: systemOf(systems?.NS),
  EW: systemOf(systems?.EW),
});

/** Whether a seat may be held to its side's system. */
export const isDisclosed = ({ systems, isRecorded }: BotRequest, seat: Seat): boolean =>
  !isRecorded && systems?.[sideOf(seat)] !== undefined;
