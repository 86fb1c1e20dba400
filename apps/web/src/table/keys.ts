import { type Call, type Card, isBid, isCard, LEVELS, type Level, SUITS, type Suit, suitOf } from '@tenace/domain';

/** What has been chosen or typed so far in a turn. */
export interface Draft {
  readonly level?: Level | undefined;
  readonly call?: Call;
  readonly suit?: Suit;
  readonly card?: Card;
}

const CALL_KEYS: Readonly<Record<string, Call>> = { P: 'Pass', X: 'X', R: 'XX' };

/** Null when the key means nothing in the auction. An illegal call clears the draft, so that Enter makes no other. */
export function typeCall(draft: Draft, key: string, legal: readonly Call[]): Draft | null {
  const level = LEVELS.find((each) => String(each) === key);
  if (level) return { level };
  const bid = `${draft.level}${key === 'N' ? 'NT' : key}`;
  const call = isBid(bid) ? bid : CALL_KEYS[key];
  if (!call) return null;
  return legal.includes(call) ? { level: draft.level, call } : {};
}

/** Null when the key means nothing in the play. A rank is enough when only one suit may be played. */
export function typeCard(draft: Draft, key: string, legal: readonly Card[]): Draft | null {
  const suit = SUITS.find((each) => each === key);
  if (suit) return { suit };
  const rank = key === '1' ? 'T' : key;
  if (!isCard(`S${rank}`)) return null;
  const suits = new Set(legal.map(suitOf));
  const meant = draft.suit ?? (suits.size === 1 ? [...suits][0] : undefined);
  const card = legal.find((each) => each === `${meant}${rank}`);
  return card ? { card } : {};
}
