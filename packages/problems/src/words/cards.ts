import { type Card, displayCard, displayContract, holdingOf, SUIT_NAMES, sortCards, suitOf } from '@tenace/domain';
import type { Clue } from '../findings.ts';
import type { Problem } from '../problem.ts';
import type { CardTheme } from '../themes.ts';
import { ideaWords } from './card-ideas.ts';
import { capital, counted, listed, numberWord, sentences, shareWords, suitNoun, the } from './phrases.ts';
import { sourceWords } from './source.ts';
import type { Telling } from './telling.ts';

function verbOf({ isLead, current, contract }: Telling, card: Card): string {
  if (isLead) return 'lead';
  if (suitOf(card) === suitOf(current.cards[0] as Card)) return 'play';
  return suitOf(card) === contract.strain ? 'ruff with' : 'discard';
}

/** The order, and then what else would do. */
function answerWords(telling: Telling, acceptable: readonly Card[]): [string, string] {
  const { best, held } = telling;
  const others = sortCards(acceptable.slice(1));
  const order = `*${capital(verbOf(telling, best))} ${the(best)}.*`;
  if (others.length === 0) return [order, ''];
  const isWholeSuit = sortCards(acceptable).join() === holdingOf(held, suitOf(best)).join();
  if (isWholeSuit && others.length > 1) return [order, `Any ${suitNoun(suitOf(best))} is as good.`];
  return [order, `The ${listed(others.map(displayCard), 'or')} is as good.`];
}

function clueWords(clue: Clue, { isOpeningLead }: Telling): string {
  if ('card' in clue) return `has ${the(clue.card)}`;
  const verb = isOpeningLead ? 'has' : 'began with';
  if ('least' in clue) return `${verb} ${numberWord(clue.least)} or more ${SUIT_NAMES[clue.suit]}`;
  return `${verb} ${clue.most === 0 ? '' : 'at most '}${counted(clue.most, suitNoun(clue.suit))}`;
}

function whenWords(telling: Telling): string {
  const { when } = telling.findings;
  const parts = when.map(
    (clue, at) => `${clue.seat === when[at - 1]?.seat ? '' : `${telling.name(clue.seat)} `}${clueWords(clue, telling)}`,
  );
  return parts.length > 0 ? `It gains mostly when ${listed(parts)}.` : '';
}

function chanceWords({ findings, contract, isDeclaring, best, natural }: Telling): string {
  const [chance, other] = findings.chances.map(shareWords);
  return `Of the layouts that fit what you have seen, ${the(best)} ${isDeclaring ? 'makes' : 'beats'} ${displayContract(contract)} on ${chance}, and ${the(natural)} on ${other}.`;
}

/** Why this card, and then how often it matters. */
export function cardParagraphs({ theme, acceptable }: Problem, telling: Telling): string[] {
  const why = theme ? ideaWords(theme as CardTheme, telling) : sourceWords(telling);
  const [order, equals] = answerWords(telling, acceptable as readonly Card[]);
  return [sentences(order, why, equals), sentences(chanceWords(telling), whenWords(telling))];
}
