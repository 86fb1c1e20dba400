import { type Carding, type CardingName, cardingValueOf, STANDARD_CARDING } from '@tenace/domain';

export interface Agreement {
  readonly title: string;
  readonly text: string;
}

export type AgreementId =
  | 'lead'
  | 'return'
  | 'follow'
  | 'attitude'
  | 'count'
  | 'suit-preference'
  | 'first-discard'
  | 'discard'
  | 'plan'
  | 'false-cards';

/** What the robots do when several cards are as good as each other, in the words that the page shows. */
export function agreementsOf(carding: Carding): Record<AgreementId, Agreement> {
  const agreed = (name: CardingName): string => cardingValueOf(carding, name).text;
  return {
    lead: {
      title: 'Leads',
      text:
        `Lead the top of a sequence or an interior sequence. ${agreed('ace-king')} ${agreed('leads')} ` +
        'Against a suit, do not underlead an ace. A double of an artificial bid asks for that suit, and a double of ' +
        "a slam for an unusual lead, often dummy's first suit.",
    },
    return: {
      title: "Partner's suit",
      text: "Return partner's suit: the higher of two remaining cards, and low from three or more.",
    },
    follow: {
      title: 'Following suit',
      text: 'Second hand plays low and third hand high. Win as cheaply as possible, and follow with the lowest of equals.',
    },
    attitude: { title: 'Attitude', text: agreed('attitude') },
    count: { title: 'Count', text: agreed('count') },
    'suit-preference': {
      title: 'Suit preference',
      text: 'When giving partner a ruff, a high card asks for the higher side suit back, and a low card for the lower.',
    },
    'first-discard': { title: 'First discard', text: agreed('discards') },
    discard: {
      title: 'Discards',
      text: 'Throw the card that can best be spared, and keep winners and the guards to honours.',
    },
    plan: {
      title: "Declarer's order of play",
      text: 'Draw trumps, set up the long suit, then cash winners, starting with the honours in the short hand.',
    },
    'false-cards': {
      title: 'False cards',
      text:
        'An Expert declarer plays any of equal cards, and may hide a small one. On declarer’s lead an Expert ' +
        "defender plays any of equal trumps, of bare touching honours, or of honours that win last in dummy's long suit.",
    },
  };
}

export const CARDING_AGREEMENTS: Readonly<Record<AgreementId, Agreement>> = agreementsOf(STANDARD_CARDING);
