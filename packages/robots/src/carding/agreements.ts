export interface Agreement {
  readonly title: string;
  readonly text: string;
}

/** What the expert robots do when several cards are as good as each other, in the words that the page shows. */
export const CARDING_AGREEMENTS = {
  lead: {
    title: 'Leads',
    text:
      'Lead the top of a sequence or an interior sequence, and the ace from ace-king. Otherwise lead fourth best, ' +
      'low from three to an honour, and top of a doubleton or of three small. Against a suit, do not underlead an ace.',
  },
  return: {
    title: "Partner's suit",
    text: "Return partner's suit: the higher of two remaining cards, and low from three or more.",
  },
  follow: {
    title: 'Following suit',
    text: 'Second hand plays low and third hand high. Win as cheaply as possible, and follow with the lowest of equals.',
  },
  attitude: {
    title: 'Attitude',
    text: "On partner's lead, and on the first discard, a high card encourages that suit and a low card discourages it.",
  },
  count: {
    title: 'Count',
    text: 'When declarer first leads a side suit, high then low shows an even number of cards, and low an odd number.',
  },
  'suit-preference': {
    title: 'Suit preference',
    text: 'When giving partner a ruff, a high card asks for the higher side suit back, and a low card for the lower.',
  },
  discard: {
    title: 'Discards',
    text: 'Throw the card that can best be spared, and keep winners and the guards to honours.',
  },
  plan: {
    title: "Declarer's order of play",
    text: 'Draw trumps, set up the long suit, then cash winners, starting with the honours in the short hand.',
  },
} as const satisfies Record<string, Agreement>;

export type AgreementId = keyof typeof CARDING_AGREEMENTS;
