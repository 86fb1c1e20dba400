import { type BotRequest, type Card, displayCard, SUIT_NAMES, suitOf } from '@tenace/domain';
import {
  type AgreementId,
  type Analysis,
  equalsOf,
  expertChoice,
  isMaster,
  isOpeningLead,
  type Knowledge,
  mayHold,
  outstanding,
} from '@tenace/robots';
import { effortOf, type Limit } from '@tenace/solver';
import { capitalised, comparison, playWords, signalWords } from './words.ts';

/** About what the expert gets through in its second at the table. */
const EFFORT = { layouts: 200, nodes: 2_500_000 } as const;

/** What speaks for a card among several that do as well. An agreement is named only where the card bears it out. */
function meritOf(known: Knowledge, card: Card, agreement: AgreementId): string | null {
  const suit = suitOf(card);
  const holding = mayHold(known, known.turn, suit);
  const isLowest = card === holding.at(-1);
  if (isOpeningLead(known)) return 'it is the agreed lead from that holding';
  if (agreement === 'return') return "it returns partner's suit";
  if (known.current.cards.length > 0)
    return isLowest && holding.length > 1 ? `it keeps the higher ${SUIT_NAMES[suit]}` : null;
  if (known.declaring && suit === known.trumps && outstanding(known, suit).length > 0) return 'it works on the trumps';
  return isMaster(known, card) ? `the opponents have no higher ${SUIT_NAMES[suit].slice(0, -1)}` : null;
}

function reasonFor({ known, card, reason, evaluation }: Analysis): string {
  if (reason.kind === 'only-card') return `The ${displayCard(card)} is the only card that you may play.`;
  const equals = equalsOf(known, card);
  if (equals.length === known.legal.length) return 'The cards that you may play are equals, so any of them will do.';
  const play = capitalised(playWords(known, card));
  const rivals = known.legal.filter((other) => !equals.includes(other) && evaluation.estimate(other).layouts > 0);
  if (rivals.length === 0) return `${play} is the natural choice; the position is too hard to work out in time.`;
  if (reason.kind === 'agreement') {
    const merit = reason.signal
      ? `it ${signalWords(reason.signal, 'present')}`
      : meritOf(known, card, reason.agreement);
    return `${play} does about as well as any other card on the likely layouts${merit ? `, and ${merit}` : ''}.`;
  }
  if (isOpeningLead(known))
    return `${play} is the best choice, going by the auction, the likely layouts and what strong players lead.`;
  const gap = (other: Card): number => evaluation.advantage(card, other).mean;
  const rival = rivals.reduce((closest, other) => (gap(other) < gap(closest) ? other : closest));
  const [seen, blind] = [evaluation.difference(card, rival).mean, evaluation.advantage(card, rival, 0).mean];
  if (suitOf(card) !== suitOf(rival) && known.declaring && blind < seen / 4)
    return `${play} puts off the guess in ${SUIT_NAMES[suitOf(rival)]}.`;
  if (blind < gap(rival) / 2)
    return known.declaring
      ? `The contract needs help, and ${playWords(known, card)} gives the defenders the most chance to go wrong.`
      : `${play} leaves declarer to guess ${SUIT_NAMES[suitOf(rival)]}.`;
  return seen > gap(rival) / 2
    ? comparison(known, evaluation, card, rival)
    : `${play} leaves you less to guess later than ${playWords(known, rival)}.`;
}

/** The expert's card, from the chooser's view alone. */
export function hintCard(request: BotRequest, limit: Limit = {}): { card: Card; reason: string } {
  const analysis = expertChoice({ ...request, samples: EFFORT.layouts }, effortOf(EFFORT.nodes, limit));
  return { card: analysis.card, reason: reasonFor(analysis) };
}
