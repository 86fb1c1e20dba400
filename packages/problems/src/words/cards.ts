import {
  type Card,
  displayCard,
  displayContract,
  holdingOf,
  rankValue,
  SUIT_NAMES,
  sortCards,
  suitOf,
  winningIndex,
} from '@tenace/domain';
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

const verbFor = (clue: Clue, { isOpeningLead }: Telling): string =>
  'card' in clue || isOpeningLead ? 'has' : 'began with';

function clueWords(clue: Clue): string {
  if ('card' in clue) return the(clue.card);
  if ('least' in clue) return `${numberWord(clue.least)} or more ${SUIT_NAMES[clue.suit]}`;
  return `${clue.most === 0 ? '' : 'at most '}${counted(clue.most, suitNoun(clue.suit))}`;
}

function whenWords(telling: Telling): string {
  const { when } = telling.findings;
  const parts = when.map((clue, at) => {
    const [last, verb] = [when[at - 1], verbFor(clue, telling)];
    if (last?.seat !== clue.seat) return `${telling.name(clue.seat)} ${verb} ${clueWords(clue)}`;
    return verbFor(last, telling) === verb ? clueWords(clue) : `${verb} ${clueWords(clue)}`;
  });
  return parts.length > 0 ? `It gains mostly when ${listed(parts)}.` : '';
}

/** How the two cards differ, for a problem that has no theme. */
function contrastWords({ best, natural, isLead, isOpeningLead, current, contract, suitName }: Telling): string {
  const [suit, other] = [suitOf(best), suitOf(natural)];
  if (suit !== other) {
    if (isOpeningLead) return `On this auction ${suitName(suit)} are a better start than ${suitName(other)}.`;
    return isLead
      ? `Play on ${suitName(suit)} first, and leave ${suitName(other)} alone for now.`
      : `Keep ${the(natural)}.`;
  }
  const isHigher = rankValue(best) > rankValue(natural);
  if (isLead) return `The suit is right, but ${the(natural)} is too ${isHigher ? 'low' : 'high'} a card to lead.`;
  if (isHigher) return `${capital(the(natural))} is not high enough here.`;
  const isPartners = winningIndex(current.cards, contract.strain) === current.cards.length - 2;
  return `${isPartners ? 'Your side is winning the trick so far, so keep' : 'Keep'} ${the(natural)} for later.`;
}

function chanceWords({ findings, contract, isDeclaring, best, natural }: Telling): string {
  const [chance, other] = findings.chances.map(shareWords);
  return `Of the layouts that fit what you have seen, ${the(best)} ${isDeclaring ? 'makes' : 'beats'} ${displayContract(contract)} on ${chance}, and ${the(natural)} on ${other}.`;
}

/** Why this card, and then how often it matters. */
export function cardParagraphs({ theme, acceptable }: Problem, telling: Telling): string[] {
  const why = theme ? ideaWords(theme as CardTheme, telling) : sentences(contrastWords(telling), sourceWords(telling));
  const [order, equals] = answerWords(telling, acceptable as readonly Card[]);
  return [sentences(order, why, equals), sentences(chanceWords(telling), whenWords(telling))];
}
