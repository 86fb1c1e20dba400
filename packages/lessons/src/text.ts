// A lesson's text has paragraphs, emphasis and suit symbols, and nothing else: whatever looks like HTML stays text.
import { SUIT_SYMBOLS, type Suit } from '@tenace/domain';

export interface Run {
  readonly text: string;
  readonly isStressed: boolean;
}

/** One or two stars on each side of some words, within a line. */
const STRESSED = /\*{1,2}([^\s*](?:[^*\n]*[^\s*])?)\*{1,2}/;

/** Few keyboards have the symbols, so !S, !H, !D and !C stand for them. */
const withSymbols = (text: string): string =>
  text.replace(/!([SHDC])(?![a-wyz])/g, (_, suit: Suit) => SUIT_SYMBOLS[suit]).replace(/([♠♥♦♣])[\uFE0E\uFE0F]/g, '$1');

const runsOf = (paragraph: string): Run[] =>
  paragraph
    .split(STRESSED)
    .map((text, place) => ({ text, isStressed: place % 2 === 1 }))
    .filter(({ text }) => text !== '');

/** A blank line starts a paragraph. A single line end stays in its run. */
export const paragraphsOf = (text: string): Run[][] =>
  withSymbols(text)
    .split(/\n\s*\n/)
    .map((paragraph) => runsOf(paragraph.trim()))
    .filter((runs) => runs.length > 0);
