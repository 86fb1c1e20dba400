import { type Call, isAuctionOver, SUIT_SYMBOLS, type Suit } from '@tenace/domain';
import { unescapeText } from '../text.ts';
import type { Pair } from './notation.ts';

// What BBO's lesson movies add to LIN.

export const CALL = /pass|ap|[1-7](?:nt?|[cdhs])|redouble|rdbl|double|dbl|xx|[pdrx!]|[^\s,?*-]+/gi;
/** A suit alone stands for its lowest card. */
export const CARD = /[cdhs](?:10|[2-9tjqka])|[cdhs](?=[cdhs\s,]|$)|[^\s,]+/gi;

/** Not the @ of an e-mail address or a player's name. */
const SUIT = /(?<![\p{L}.])@([shdc])(?=[akqjt\dx]{0,13}s?(?!\p{L}))/giu;
const LAYOUT = /\^(?:\^|\*[a-z]|[-$a-z])/gi;

export const movieText = (written: string): string =>
  unescapeText(
    written
      .replace(LAYOUT, (code) => (code === '^^' ? '\n' : ''))
      .replace(SUIT, (_, suit: string) => SUIT_SYMBOLS[suit.toUpperCase() as Suit]),
  );

/** An ending or a single suit, which no slip in typing a whole deal would give. One short hand is a deal cut off. */
export function isDiagram({ value }: Pair): boolean {
  const counts = value
    .replace(/^\s*\d/, '')
    .split(',')
    .map((hand) => hand.replaceAll('10', 'T').replace(/[^akqjt2-9x]/gi, '').length);
  return counts.filter((count) => count > 0).length > 1 && counts.every((count) => count < 12);
}

const isCall = ({ tag, value }: Pair): boolean => tag === 'mb' && value !== '!';
const isPass = ({ value }: Pair): boolean => /^p(ass)?$/i.test(value);
const isWords = ({ tag }: Pair): boolean => tag === 'nt' || tag === 'at';

/**
 * The moves that stand once `ub` has taken back its calls and `up` its cards, one to a pair. What was said about the
 * others stays.
 */
export function standingMoves(moves: readonly Pair[]): readonly Pair[] {
  if (!moves.some(({ tag }) => tag === 'ub' || tag === 'up')) return moves;
  const pairs: Pair[] = [];
  const undone = new Set<Pair>();
  const standing: Pair[] = [];
  const add = (pair: Pair): void => {
    pairs.push(pair);
    if (!isWords(pair)) standing.push(pair);
  };
  const takeBack = (count: number, counts: (pair: Pair) => boolean, stops: (pair: Pair) => boolean): void => {
    for (let left = count, last = standing.at(-1); left > 0 && last && !stops(last); last = standing.at(-1)) {
      undone.add(standing.pop() as Pair);
      if (counts(last)) left--;
    }
  };
  for (const pair of moves) {
    const { tag, value, line } = pair;
    const count = Number(value.trim() || 1);
    if (tag === 'ub') takeBack(count, isCall, () => false);
    else if (tag === 'up') takeBack(count, (each) => each.tag === 'pc', isCall);
    else if (tag !== 'mb' && tag !== 'pc') add(pair);
    else
      for (const word of value.match(tag === 'mb' ? CALL : CARD) ?? []) {
        if (tag === 'pc' || word.toLowerCase() !== 'ap') add({ tag, value: word, line });
        else while (!hasEnded(standing)) add({ tag, value: 'p', line });
      }
  }
  return pairs.filter((pair) => !undone.has(pair));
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
