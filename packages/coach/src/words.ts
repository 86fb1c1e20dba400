import {
  beats,
  type Card,
  displayCard,
  displayContract,
  rankValue,
  SUIT_NAMES,
  seatAfter,
  suitOf,
  winningIndex,
} from '@tenace/domain';
import { above, type Evaluation, type Knowledge, type Measure, mayHold, type Signal } from '@tenace/robots';

// Every sentence is made from the chooser's knowledge, so it can name no hidden card.

const NINE = 9;

/** Third hand tries to win with less than its best, and only the last hand can beat it. */
function isFinesse(known: Knowledge, card: Card): boolean {
  const suit = suitOf(card);
  const [threat] = above(card, mayHold(known, seatAfter(known.turn, 1), suit));
  const hasBetter = threat !== undefined && above(threat, known.legal).length > 0;
  return known.declaring && known.current.cards.length === 2 && rankValue(card) >= NINE && hasBetter;
}

/** A play as a teacher names it: "finessing the ♠Q", "ruffing with the ♥3". */
export function playWords(known: Knowledge, card: Card): string {
  const name = `the ${displayCard(card)}`;
  const { cards } = known.current;
  const [led] = cards;
  if (!led) return `leading ${name}`;
  if (suitOf(card) !== suitOf(led)) return `${suitOf(card) === known.trumps ? 'ruffing with' : 'discarding'} ${name}`;
  const { strain } = known.contract;
  const takesOver = beats(card, cards[winningIndex(cards, strain)] as Card, strain);
  return `${takesOver && isFinesse(known, card) ? 'finessing' : 'playing'} ${name}`;
}

const VERBS = {
  present: { encourage: 'encourages', discourage: 'discourages', show: 'shows', ask: 'asks' },
  past: { encourage: 'encouraged', discourage: 'discouraged', show: 'showed', ask: 'asked' },
} as const;

/** What a card says: "encourages hearts", "showed an odd number of clubs". */
export function signalWords(signal: Signal, tense: keyof typeof VERBS): string {
  const verbs = VERBS[tense];
  const suit = SUIT_NAMES[signal.suit];
  if (signal.agreement === 'count') return `${verbs.show} an ${signal.isEven ? 'even' : 'odd'} number of ${suit}`;
  const parts = [
    ...('encourages' in signal ? [`${signal.encourages ? verbs.encourage : verbs.discourage} ${suit}`] : []),
    ...('asksFor' in signal && signal.asksFor ? [`${verbs.ask} for ${SUIT_NAMES[signal.asksFor]}`] : []),
  ];
  return parts.join(' and ');
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const trickWords = (count: number): string => (count === 1 ? 'a trick' : `${count} tricks`);

/** A sample is too small for finer figures. */
export const percentOf = (share: number): number => 5 * Math.round(20 * share);

/** Nor can it show that something always or never happens. */
export function shareWords(share: number): string {
  const percent = percentOf(share);
  return percent === 0 ? 'hardly any' : percent === 100 ? 'nearly all' : `about ${percent}%`;
}

/** Of the layouts on which both cards were solved, the share that pass a test of declarer's totals after each. */
function shareOf(
  { trials }: Evaluation,
  pair: readonly [Card, Card],
  test: (first: number, second: number) => boolean,
): number {
  let [passing, all] = [0, 0];
  for (const { weight, tricks } of trials) {
    const [first, second] = pair.map((card) => tricks[card]);
    if (first === undefined || second === undefined) continue;
    all += weight;
    if (test(first, second)) passing += weight;
  }
  return passing / all;
}

/** Why `better` did better than `worse`: by the fate of the contract where that differs, and otherwise by tricks. */
export function comparison(known: Knowledge, evaluation: Evaluation, better: Card, worse: Card): string {
  const share = (test: (first: number, second: number) => boolean): number =>
    shareOf(evaluation, [better, worse], test);
  // A card's chance is taken over all its layouts, so that it is the same in every sentence.
  const chanceOf = (card: Card): number =>
    known.declaring ? evaluation.chanceOfMaking(card) : 1 - evaluation.chanceOfMaking(card);
  const ours: Measure = (tricks) => (known.declaring ? tricks : -tricks);
  const [chance, otherChance] = [chanceOf(better), chanceOf(worse)];
  const gains = share((first, second) => ours(first) > ours(second));
  const loses = share((first, second) => ours(first) < ours(second));
  const [play, otherPlay] = [capitalised(playWords(known, better)), playWords(known, worse)];
  const layouts = (part: number): string => `${shareWords(part).replace(/%$/, '% of')} layouts`;

  if (shareWords(chance) !== shareWords(otherChance) && chance - otherChance > Math.max(0, gains - loses) / 3) {
    const aim = `${known.declaring ? 'makes' : 'beats'} ${displayContract(known.contract)}`;
    return `${play} ${aim} on ${layouts(chance)}; ${otherPlay}, on ${shareWords(otherChance)}.`;
  }
  if (shareWords(gains) === shareWords(loses) || gains < loses)
    return `${play} does a little better than ${otherPlay} over the likely layouts.`;
  const risk = percentOf(loses) > 0 ? `, and fewer on ${shareWords(loses)}` : '';
  return `${play} takes more tricks than ${otherPlay} on ${layouts(gains)}${risk}.`;
}
