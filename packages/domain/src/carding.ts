/** One way of playing an agreement. `text` is a sentence for the convention card. */
export interface CardingValue {
  readonly label: string;
  readonly text: string;
}

export interface CardingAgreement {
  readonly label: string;
  /** The first is played unless the system says otherwise. */
  readonly values: Readonly<Record<string, CardingValue>>;
}

/** What a system's `carding:` may say: each agreement's name, and the values that it takes. */
export const CARDING = {
  leads: {
    label: 'Leads from length',
    values: {
      'fourth-best': {
        label: 'Fourth best',
        text: 'Lead fourth best from length, low from three to an honour, and top of a doubleton or of three small.',
      },
      'third-and-fifth': {
        label: 'Third and fifth',
        text: 'Lead the third highest of three or four cards, the fifth highest of five or more, and top of a doubleton.',
      },
      'second-and-fourth': {
        label: 'Second and fourth',
        text:
          'Lead the second highest of three or more small cards, fourth best from an honour (low from three), ' +
          'and top of a doubleton.',
      },
    },
  },
  'ace-king': {
    label: 'Lead from ace-king',
    values: {
      ace: { label: 'Ace', text: 'Lead the ace from ace-king, so the king shows the queen.' },
      king: {
        label: 'King',
        text: 'Lead the king from ace-king (the ace if they are bare), so the ace denies the king.',
      },
    },
  },
  attitude: {
    label: 'Attitude',
    values: {
      standard: { label: 'Standard', text: "On partner's lead, a high card encourages and a low card discourages." },
      'upside-down': {
        label: 'Upside-down',
        text: "On partner's lead, a low card encourages and a high card discourages.",
      },
    },
  },
  count: {
    label: 'Count',
    values: {
      standard: {
        label: 'Standard',
        text: 'When declarer first leads a side suit, a high card shows an even number of cards, and a low card an odd number.',
      },
      'upside-down': {
        label: 'Upside-down',
        text: 'When declarer first leads a side suit, a low card shows an even number of cards, and a high card an odd number.',
      },
    },
  },
  discards: {
    label: 'First discard',
    values: {
      standard: {
        label: 'Standard',
        text: "The first discard encourages or discourages its own suit, in the same way as a card on partner's lead.",
      },
      lavinthal: {
        label: 'Lavinthal',
        text:
          'The first discard denies interest in its own suit. A high card asks for the higher of the other suits, ' +
          'and a low card for the lower.',
      },
      'odd-even': {
        label: 'Odd-even',
        text:
          'An odd first discard encourages its suit. An even one discourages it: a high card asks for the higher of ' +
          'the other suits, and a low card for the lower.',
      },
    },
  },
} as const satisfies Record<string, CardingAgreement>;

export type CardingName = keyof typeof CARDING;

/** A partnership's agreements in defence. */
export type Carding = { readonly [Name in CardingName]: keyof (typeof CARDING)[Name]['values'] };

export const CARDING_NAMES = Object.keys(CARDING) as readonly CardingName[];

/** The default first. */
export const cardingValues = (name: CardingName): string[] => Object.keys(CARDING[name].values);

/** The agreements that a system's `carding` states, with the default for each that it leaves out. */
export function cardingOf(stated: Readonly<Record<string, string | undefined>> = {}): Carding {
  const entries = CARDING_NAMES.map((name) => {
    const values = cardingValues(name);
    return [name, values.find((value) => value === stated[name]) ?? values[0]];
  });
  return Object.fromEntries(entries) as Carding;
}

export const STANDARD_CARDING: Carding = cardingOf();

/** How the card states one of a partnership's agreements. */
export function cardingValueOf(carding: Carding, name: CardingName): CardingValue {
  const { values }: CardingAgreement = CARDING[name];
  return values[carding[name]] as CardingValue;
}
