import { bySuit, isBid, SUIT_NAMES, SUITS, type Suit, strainOf } from '@tenace/domain';
import { handFact, LENGTH_FACTS } from './hand-facts.ts';
import type { HandSet, Range } from './hand-set.ts';
import type { Forcing } from './standpoint.ts';
import type { MadeCall } from './turn.ts';

export interface Ranges {
  readonly hcp: Range;
  readonly lengths: Record<Suit, Range>;
}

/** What a call shows, together with the same player's earlier calls. It never depends on the hand. */
export interface Meaning extends Ranges {
  readonly text: string;
  readonly alert: boolean;
  readonly forcing: Forcing;
  /** The ids of the rules that can make the call; none when the system gives it no meaning. */
  readonly rules: readonly string[];
}

const HCP = handFact('hcp');
const BALANCED = handFact('balanced');

export const rangesOf = (hands: HandSet): Ranges => ({
  hcp: hands.range(HCP),
  lengths: bySuit((suit) => hands.range(LENGTH_FACTS[suit])),
});

const FORCING_WORDS: Readonly<Record<Forcing, string>> = {
  'sign-off': '',
  none: '',
  invitational: 'Invitational.',
  round: 'Forcing.',
  game: 'Forcing to game.',
};

/** Beyond these, an upper limit tells a player nothing. */
const TELLING = { hcp: 27, length: 6 } as const;

function rangeText([min, max]: Range, telling: number): string {
  if (min === max) return `${min}`;
  return max > telling ? `${min}+` : `${min}–${max}`;
}

function lengthText(suit: Suit, [min, max]: Range, { call, alert, turn }: MadeCall, isBalanced: boolean): string[] {
  const [minBefore, maxBefore] = turn.at.hands('me').range(LENGTH_FACTS[suit]);
  const isNamed = isBid(call) && strainOf(call) === suit && !alert;
  const name = SUIT_NAMES[suit];
  if (min >= 4 || (min >= 2 && isNamed) || (min === 3 && min > minBefore))
    return [`${rangeText([min, max], TELLING.length)} ${name}`];
  if (max === maxBefore || max > (isBalanced && minBefore < 2 ? 1 : 3) || call === 'Pass') return [];
  return [max === 0 ? `no ${name}` : `at most ${max} ${max === 1 ? name.slice(0, -1) : name}`];
}

function shownText(made: MadeCall, { hcp, lengths }: Ranges): string {
  const isBalanced = made.hands.spread(BALANCED).min === 1;
  const parts = [
    ...(hcp[0] > 0 || hcp[1] <= TELLING.hcp ? [`${rangeText(hcp, TELLING.hcp)} HCP`] : []),
    ...(isBalanced ? ['balanced'] : []),
    ...SUITS.toSorted((a, b) => lengths[b][0] - lengths[a][0]).flatMap((suit) =>
      lengthText(suit, lengths[suit], made, isBalanced),
    ),
  ].join(', ');
  return parts && `${parts.charAt(0).toUpperCase()}${parts.slice(1)}.`;
}

function purposeText({ rules, purposes, call, alert }: MadeCall): string {
  const guess = isBid(call) ? `, so it is taken as ${alert ? 'a cue bid' : 'natural'}` : '';
  if (rules.length === 0) return `The system gives this call no meaning here${guess}.`;
  return purposes.map((purpose) => (/[.?!]$/.test(purpose) ? purpose : `${purpose}.`)).join(' Or: ');
}

export function meaningOf(made: MadeCall): Meaning {
  const { alert, forcing, rules } = made;
  const ranges = rangesOf(made.hands);
  const warning = made.misbid && rules.length > 0 ? 'This contradicts an earlier call.' : '';
  const text = [purposeText(made), shownText(made, ranges), FORCING_WORDS[forcing], warning].filter(Boolean).join(' ');
  return { text: text || 'Any hand.', ...ranges, alert, forcing, rules };
}
