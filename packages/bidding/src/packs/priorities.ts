import { PackNode } from '@tenace/rules';

/** A rule's priority is a number, or one of these bands with a small number added: `game + 3`. */
export const PRIORITY_BANDS = {
  /** Something must be bid. */
  'last-resort': 10,
  pass: 20,
  'part-score': 40,
  compete: 50,
  invite: 60,
  game: 75,
  'slam-try': 90,
  /** What is left in one auction. */
  otherwise: 100,
  'second-choice': 200,
  'lesser-choice': 250,
  /** The ordinary calls that describe a hand. */
  describe: 300,
  'first-choice': 350,
  slam: 400,
  /** Partner has placed the contract. */
  stop: 430,
  answer: 460,
  /** Above the built-in rules, so that a rule added without a priority is heard. */
  own: 500,
} as const;

type Band = keyof typeof PRIORITY_BANDS;

export function readPriority(node: PackNode | undefined): number {
  if (!node) return PRIORITY_BANDS.own;
  const parts = typeof node.value === 'string' ? /^([a-z][a-z-]*[a-z]) *(?:([+-]) *(\d+))?$/i.exec(node.text()) : null;
  if (!parts) return node.number();
  const [, name = '', sign = '+', offset = '0'] = parts;
  const band = new PackNode(name, node.place).word('priority', Object.keys(PRIORITY_BANDS) as Band[]);
  return PRIORITY_BANDS[band] + Number(sign + offset);
}
