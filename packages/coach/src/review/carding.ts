import {
  type Board,
  type Card,
  type Carding,
  type Contract,
  cardingValueOf,
  displayCard,
  getPartner,
  holdingOf,
  playersOf,
  progressOf,
  rankValue,
  type Seat,
  SUITS,
  suitOf,
  trumpsOf,
  withoutCards,
} from '@tenace/domain';
import { canRuff, conventionalLead, isAgreedLead, type Knowledge, type Signal, signalCards } from '@tenace/robots';
import { signalWords } from '../words.ts';

/** What a defender's card said under the partnership's agreements. */
export type CardingFinding =
  | { readonly kind: 'lead'; readonly agreement: 'honours' | 'ace-king' | 'leads' }
  | { readonly kind: 'signal'; readonly signal: Signal };

export interface CardingNote {
  readonly seat: Seat;
  readonly card: Card;
  readonly finding: CardingFinding;
  /** Whether the card was true to the hand. */
  readonly kept: boolean;
  /** For the person's own card that was not: the one that the agreement called for. */
  readonly agreed: Card | null;
  /** All that, in English. */
  readonly text: string;
}

type Found = Omit<CardingNote, 'seat' | 'card' | 'text'>;

const TEN = 10;

function leadFinding(board: Board, seat: Seat, card: Card, { strain }: Contract, carding: Carding): Found {
  const holding = holdingOf(board.deal[seat], suitOf(card));
  const kept = isAgreedLead(card, holding, strain, carding);
  const agreed = kept ? card : conventionalLead(holding, strain, carding);
  const hasAceKing = holding[1] === `${suitOf(card)}K` && holding.length > 2;
  const agreement = rankValue(agreed) < TEN ? 'leads' : hasAceKing ? 'ace-king' : 'honours';
  return { finding: { kind: 'lead', agreement }, kept, agreed: kept ? null : agreed };
}

function leadWords(agreement: 'honours' | 'ace-king' | 'leads', carding: Carding): string {
  if (agreement !== 'honours') return cardingValueOf(carding, agreement).text;
  return 'Lead the top of touching honours or of a doubleton, and do not underlead an ace against a suit.';
}

function textOf(isOwn: boolean, card: Card, { finding, kept, agreed }: Found, carding: Carding): string {
  const whose = `${isOwn ? 'Your' : "Partner's"} ${displayCard(card)}`;
  const instead = agreed && `the agreed card was the ${displayCard(agreed)}`;
  if (finding.kind === 'lead') {
    const ruling = kept ? 'was the agreed lead from that suit' : `broke your agreement on leads: ${instead}`;
    return `${whose} ${ruling}. ${leadWords(finding.agreement, carding)}`;
  }
  const said = `${whose} ${signalWords(finding.signal, 'past')}`;
  if (kept) return `${said}.`;
  return instead ? `${said}, which broke your agreement: ${instead}.` : `${said}, but it was not a true signal.`;
}

/**
 * What partner's cards since the person's last have said, and what the person's own `card` says. The person is not
 * faulted for a signal unless a true one could have been given with a card that `isSpare`.
 */
export function cardingNotes(
  board: Board,
  known: Knowledge,
  card: Card,
  isSpare: (card: Card) => boolean,
): CardingNote[] {
  if (known.declaring) return [];
  const { contract, carding, turn: person } = known;
  const played = [...board.played, card];
  const players = playersOf(contract, played);
  const trumps = trumpsOf(contract.strain);

  function findingAt(count: number, seat: Seat, each: Card): Found | null {
    if (count === 0) return leadFinding(board, seat, each, contract, carding);
    const before = played.slice(0, count);
    const suit = suitOf(each);
    const ruffs = trumps !== null && holdingOf(withoutCards(board.deal[person], before), suit).length === 0;
    const givesRuff = seat === person ? canRuff(known, getPartner(person), suit) : ruffs;
    const held = withoutCards(board.deal[seat], before);
    const play = { ...progressOf(contract, before), contract, trumps, carding, held, givesRuff };
    const said = signalCards(play, suit).find((other) => other.card === each);
    if (!said) return null;
    const found = { finding: { kind: 'signal', signal: said.signal }, kept: said.isTrue, agreed: null } as const;
    if (said.isTrue || seat !== person) return found;
    const suits = said.signal.agreement === 'first-discard' ? [suit, ...SUITS] : [suit];
    const agreed = suits
      .flatMap((other) => signalCards(play, other))
      .find((other) => other.isTrue && isSpare(other.card));
    return agreed ? { ...found, agreed: agreed.card } : null;
  }

  const since = players.slice(0, -1).lastIndexOf(person);
  return played.flatMap((each, count) => {
    const seat = players[count] as Seat;
    const found = count > since && [person, getPartner(person)].includes(seat) && findingAt(count, seat, each);
    return found ? [{ seat, card: each, ...found, text: textOf(seat === person, each, found, carding) }] : [];
  });
}
