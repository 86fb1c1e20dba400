import { bySuit, isBid, SUIT_NAMES, SUITS, type Suit, strainOf } from '@tenace/domain';
import type { MadeCall } from '../auction/made-call.ts';
import type { Forcing } from '../auction/standpoint.ts';
import { handFact, LENGTH_FACTS } from '../facts/hand-facts.ts';
import type { Range } from '../inference/hand-set.ts';
import { promiseOf } from '../inference/promise.ts';
import { type Ranges, TELLING_SPAN } from '../inference/usual.ts';

const BALANCED = handFact('balanced');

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
  return [max === 0 ? `no ${name}` : `at most ${max} ${max === 1 ? LENGTH_FACTS[suit].one : name}`];
}

function shapeTexts(made: MadeCall, lengths: Ranges['lengths'], suits: readonly Suit[] = SUITS): string[] {
  const isBalanced = promiseOf(made).hands.spread(BALANCED).min === 1;
  return [
    ...(isBalanced ? ['balanced'] : []),
    ...suits
      .toSorted((a, b) => lengths[b][0] - lengths[a][0])
      .flatMap((suit) => lengthText(suit, lengths[suit], made, isBalanced)),
  ];
}

/** As a teacher would put it: the long suits as "5+", a short suit, and not what merely follows from those. */
function briefShape(made: MadeCall, { lengths }: Ranges, promised: Ranges): string[] {
  const least = (suit: Suit): number => lengths[suit][0];
  const most = (suit: Suit): number => promised.lengths[suit][1];
  const isNotrump = isBid(made.call) && strainOf(made.call) === 'NT' && !made.alert;
  const isTelling = (suit: Suit): boolean => most(suit) <= 1 || least(suit) >= (isNotrump ? 5 : 3);
  const open = bySuit((suit): Range => [least(suit), most(suit) > Math.max(1, least(suit)) ? Infinity : most(suit)]);
  return shapeTexts(made, open, SUITS.filter(isTelling));
}

const promisedPoints = ({ hcp }: Ranges): string[] =>
  hcp[0] > 0 || hcp[1] <= TELLING.hcp ? [`${rangeText(hcp, TELLING.hcp)} HCP`] : [];

/** A range as wide as 0–15 teaches nothing, so then only a real minimum is given. */
function usualPoints({ hcp }: Ranges, promised: Ranges): string[] {
  if (hcp[1] - hcp[0] <= TELLING_SPAN) return [`${rangeText(hcp, Infinity)} HCP`];
  return promised.hcp[0] >= 5 ? [`${hcp[0]}+ HCP`] : [];
}

function sentence(parts: readonly string[], opening: string = ''): string {
  const text = opening + parts.join(', ');
  return parts.length > 0 ? `${text.charAt(0).toUpperCase()}${text.slice(1)}.` : '';
}

function reasonsOf(made: MadeCall, { hcp }: Ranges): string[] {
  const { rules, call, alert } = made;
  const purposes = [
    ...new Set([...made.purposes, ...promiseOf(made).options.flatMap((each) => each.description ?? [])]),
  ];
  const guess = isBid(call) ? `, so it is taken as ${alert ? 'a cue bid' : 'natural'}` : '';
  if (rules.length === 0) return [`The system gives this call no meaning here${guess}.`];
  return purposes.map((purpose) => {
    const filled = purpose.replaceAll('{hcp}', rangeText(hcp, TELLING.hcp));
    return /[.?!]$/.test(filled) ? filled : `${filled}.`;
  });
}

export function meaningTexts(
  made: MadeCall,
  promised: Ranges,
  usual: Ranges,
): { text: string; promise: string; reasons: string[] } {
  const reasons = reasonsOf(made, promised);
  const always = [...promisedPoints(promised), ...shapeTexts(made, promised.lengths)];
  const mostly = [...usualPoints(usual, promised), ...briefShape(made, usual, promised)];
  const sure = [...promisedPoints(promised), ...briefShape(made, promised, promised)];
  const shown = sentence(mostly, mostly.every((part) => sure.includes(part)) ? '' : 'usually ');
  const warning = made.misbid && made.rules.length > 0 ? 'This contradicts an earlier call.' : '';
  const main = made.turn.we.system.isFirstEdition ? [reasons.join(' Or: '), sentence(always)] : [reasons[0], shown];
  const text = [...main, FORCING_WORDS[made.forcing], warning].filter(Boolean).join(' ');
  return { text: text || 'Any hand.', promise: sentence(always) || 'Any hand.', reasons };
}
