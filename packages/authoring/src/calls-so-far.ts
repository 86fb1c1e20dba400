import { type Auction, type Call, checkAuction, InputError, isAuctionOver, parseCall } from '@tenace/domain';

// "The calls so far", in a rule and in Try a hand. The opponents' calls are in brackets, and their passes may be left out.
// Where that makes no sense, as in `1S Pass`, the words are every call at the table.

const SUIT_FOR: Readonly<Record<string, string>> = { M: 'H', oM: 'S', m: 'C', om: 'D', x: 'C', y: 'D', z: 'H' };

const wordsOf = (text: string): string[] => text.match(/[^\s,–-]+/g)?.filter((word) => word !== 'start') ?? [];

/** With each pass that the opponents are taken to have made. */
function spelledOut(words: readonly string[]): Call[] {
  const isTheirs = (word: string): boolean => /^\(.*\)$/.test(word);
  return words.flatMap((word, place): Call[] => {
    const call = parseCall(isTheirs(word) ? word.slice(1, -1) : word);
    // The turn that follows the last word is ours.
    return isTheirs(word) === isTheirs(words[place + 1] ?? '') ? [call, 'Pass'] : [call];
  });
}

/** Whether the words are calls, and leave somebody a turn. */
function leavesTurn(read: () => Auction): boolean {
  try {
    return !isAuctionOver(checkAuction(read()));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

const isEveryCall = (words: readonly string[]): boolean =>
  !leavesTurn(() => spelledOut(words)) && leavesTurn(() => words.map(parseCall));

/** Every call, with the opponents' in brackets. */
export const bracketed = (calls: readonly string[]): string[] =>
  calls.map((call, place) => ((calls.length - place) % 2 === 0 ? call : `(${call})`));

/** Throws an InputError for calls that cannot be made. */
export function callsSoFar(text: string): Auction {
  const words = wordsOf(text);
  const auction = checkAuction(isEveryCall(words) ? words.map(parseCall) : spelledOut(words));
  if (isAuctionOver(auction)) throw new InputError('That auction is over, so there is no call to make.');
  return auction;
}

/** A rule's auction as the engine must have it: `1S Pass` becomes `1S (Pass)`. Any other is left as it is. */
export function asPattern(text: string): string {
  const [opening = ''] = /^\s*(\.\.\.|…)\s*/.exec(text) ?? [];
  const words = wordsOf(text.slice(opening.length));
  const examples = words.map((word) => word.replace(/(?<=^\d)\w+$/, (suit) => SUIT_FOR[suit] ?? suit));
  return isEveryCall(examples) ? opening + bracketed(words).join(' ') : text;
}
