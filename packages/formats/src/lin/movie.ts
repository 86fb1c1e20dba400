import { type Call, InputError, isAuctionOver, SUIT_SYMBOLS, type Suit } from '@tenace/domain';
import { clockwise, dealOfHands } from '../setting.ts';
import { unescapeText } from '../text.ts';
import type { WrittenHands } from '../written-hands.ts';
import { LIN_SEATS, type Pair } from './notation.ts';

// What BBO's lesson movies add to LIN.

export const CALL = /pass|ap|[1-7](?:nt?|[cdhs])|redouble|rdbl|double|dbl|xx|[pdrx!]|[^\s,?*-]+/gi;
/** A suit alone stands for its lowest card. */
export const CARD = /[cdhs](?:10|[2-9tjqka])|[cdhs](?=[cdhs\s,]|$)|[^\s,]+/gi;

/** Not the @ of an e-mail address or a player's name. */
const SUIT = /@([shdcSHDC])(?=[akqjtAKQJT\dxX]{0,13}[sS]?(?!\p{L}|\.[a-z]{2})|[SHDC]\p{L})/gu;
/** An @ that is meant as itself, a bullet, a dash, and letters that stand for pictures. */
const SIGN = /@([@.-])|(?<![\p{L}\d])@(?![shdc])[a-z](?![\p{L}\d])/giu;
const SIGNS: Readonly<Record<string, string>> = { '@': '&#64;', '.': '•', '-': '–' };
const LAYOUT = /\^(?:\^|\*[a-z]|[-$a-z])|@\d(?![\w-]{0,60}\.[a-z])/gi;

export const movieText = (written: string): string =>
  unescapeText(
    written
      .replace(LAYOUT, (code) => (code === '^^' ? '\n' : ''))
      .replace(SIGN, (_, sign?: string) => SIGNS[sign ?? ''] ?? '')
      .replace(SUIT, (_, suit: string) => SUIT_SYMBOLS[suit.toUpperCase() as Suit]),
  );

/** Changes of colour, shading and font. */
const STYLES = new Set(['cp', 'cs', 'fp']);

/** A sentence that changes its style is written in pieces, which are joined here. */
export function* withWholeSentences(pairs: Iterable<Pair>): Generator<Pair> {
  let words: Pair | undefined;
  let isRestyled = false;
  for (const pair of pairs) {
    if (STYLES.has(pair.tag)) {
      isRestyled = true;
      continue;
    }
    if (words && isRestyled && pair.tag === 'at') words = { ...words, value: words.value + pair.value };
    else {
      if (words) yield words;
      words = pair.tag === 'nt' || pair.tag === 'at' ? pair : undefined;
      if (!words) yield pair;
    }
    isRestyled = false;
  }
  if (words) yield words;
}

/** The hands of an `md`, from South. A movie may leave out the first suit's letter, or write 0 for a hand. */
const listedIn = (value: string): string[] =>
  value
    .replace(/^\s*\d/, '')
    .split(',')
    .map((hand) => hand.replace(/^\s*(?:SHDC|0)\s*$/i, '').replace(/^\s{0,9}(?=[akqjtx\d][^sh]{0,40}h)/i, 'S'));

export const handsIn = (value: string): WrittenHands => clockwise('S', listedIn(value));

/** An `md` that starts with 0 changes the deal on show. The hands that it reveals are kept. */
export function withRevealed(deal: Pair, change: Pair): Pair {
  const [given, revealed] = [listedIn(deal.value), listedIn(change.value)];
  const hands = LIN_SEATS.map((_, place) => given[place]?.trim() || (revealed[place] ?? ''));
  try {
    dealOfHands((seat) => hands[LIN_SEATS.indexOf(seat)] ?? '');
    return { ...deal, value: (/\d/.exec(deal.value.trim().charAt(0)) ?? '') + hands.join(',') };
  } catch (error) {
    if (error instanceof InputError) return deal;
    throw error;
  }
}

const isCall = ({ tag, value }: Pair): boolean => tag === 'mb' && value !== '!';
const isPass = ({ value }: Pair): boolean => /^p(ass)?$/i.test(value);
const isMove = ({ tag }: Pair): boolean => tag === 'mb' || tag === 'pc' || tag === 'an' || tag === 'mc';

/** `jp` goes back until only so many cards have been played. */
export const isTakingBack = (tag: string): boolean => tag === 'ub' || tag === 'up' || tag === 'jp';

/**
 * The pairs, one move to each, with the moves that are taken back marked. What was said about those stays.
 */
export function markedMoves(moves: readonly Pair[]): readonly (Pair & { readonly isUndone?: boolean })[] {
  if (!moves.some(({ tag }) => isTakingBack(tag))) return moves;
  const pairs: Pair[] = [];
  const undone = new Set<Pair>();
  const standing: Pair[] = [];
  let cards = 0;
  const add = (pair: Pair): void => {
    if (pair.tag === 'pc') cards++;
    pairs.push(pair);
    if (isMove(pair)) standing.push(pair);
  };
  const takeBack = (count: number, counts: (pair: Pair) => boolean, stops: (pair: Pair) => boolean): void => {
    for (let left = count, last = standing.at(-1); left > 0 && last && !stops(last); last = standing.at(-1)) {
      undone.add(standing.pop() as Pair);
      if (last.tag === 'pc') cards--;
      if (counts(last)) left--;
    }
  };
  for (const pair of moves) {
    const { tag, value, line } = pair;
    const count = Number(value.trim() || 1);
    if (tag === 'ub') takeBack(count, isCall, () => false);
    else if (isTakingBack(tag)) takeBack(tag === 'up' ? count : cards - count, (each) => each.tag === 'pc', isCall);
    if (tag !== 'mb' && tag !== 'pc') add(pair);
    else
      for (const word of value.match(tag === 'mb' ? CALL : CARD) ?? []) {
        if (tag === 'pc' || word.toLowerCase() !== 'ap') add({ tag, value: word, line });
        else while (!hasEnded(standing)) add({ tag, value: 'p', line });
      }
  }
  return pairs.map((pair) => ({ ...pair, isUndone: undone.has(pair) }));
}

/** Enough pairs to hold the last four calls with their alerts and meanings. */
const LAST_PAIRS = 16;

const hasEnded = (standing: readonly Pair[]): boolean =>
  isAuctionOver(
    standing
      .slice(-LAST_PAIRS)
      .filter(isCall)
      .map((pair): Call => (isPass(pair) ? 'Pass' : 'X')),
  );
