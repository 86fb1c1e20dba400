import type { Card, SeatView } from '@tenace/domain';
import { knowledgeOf } from '../knowledge.ts';
import { declarerLead } from './declarer-lead.ts';
import { defenderLead } from './defender-lead.ts';
import { follow } from './follow.ts';
import { openingLead } from './opening-lead.ts';

/** The card that a sound beginner plays, from habit alone. A card must be due from the viewer. */
export function baselineCard(view: SeatView): Card {
  const known = knowledgeOf(view);
  if (view.played.length === 0) return openingLead(known, view);
  if (known.current.cards.length > 0) return follow(known);
  return known.declaring ? declarerLead(known) : defenderLead(known);
}
