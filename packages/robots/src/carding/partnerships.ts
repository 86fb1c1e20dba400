import { type BotRequest, type Carding, type Seat, sideOf } from '@tenace/domain';
import { type Knowledge, knowledgeOf } from '../knowledge.ts';
import { systemsOf } from '../systems.ts';

/** The carding that a seat's system states. */
export const cardingAt = (request: Pick<BotRequest, 'systems'>, seat: Seat): Carding =>
  systemsOf(request)[sideOf(seat)].carding;

/** What the chooser knows, with that side's own carding. */
export const knowledgeFor = (request: BotRequest): Knowledge => knowledgeOf(request, cardingAt(request, request.seat));
