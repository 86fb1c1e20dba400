import { type BotRequest, type Carding, cardingOf, type Seat, type Side, sideOf } from '@tenace/domain';
import { type Knowledge, knowledgeOf } from '../knowledge.ts';

type Agreed = Pick<BotRequest, 'systems'> & { readonly carding?: Partial<Record<Side, Partial<Carding>>> };

/** The carding that a seat's side has agreed. */
export const cardingAt = (request: Agreed, seat: Seat): Carding => cardingOf(request.carding?.[sideOf(seat)]);

/** What the chooser knows, with that side's own carding. */
export const knowledgeFor = (request: BotRequest): Knowledge => knowledgeOf(request, cardingAt(request, request.seat));
