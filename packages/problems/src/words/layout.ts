import {
  type Call,
  type Card,
  type Contract,
  type Deal,
  displayContract,
  displayHolding,
  displaySigned,
  holdingOf,
  SEAT_NAMES,
  SUIT_SYMBOLS,
  SUITS,
  scoreNS,
  sideOf,
  suitOf,
  tricksNeeded,
  type Vulnerability,
} from '@tenace/domain';
import { type CallFindings, type Clue, type Ending, isTrueOf } from '../findings.ts';
import { type LineTrick, tricksOfLine, unpackLine } from '../line.ts';
import type { Problem } from '../problem.ts';
import { actionWords } from './calls.ts';
import { capital, counted, listed, numberWord, sentences, suitNoun, the } from './phrases.ts';
import type { Telling } from './telling.ts';

// The real deal's caption. Only these sentences name hidden cards.

function fateWords(contract: Contract, tricks: number): string {
  const over = tricks - tricksNeeded(contract);
  if (over < 0) return `goes ${numberWord(-over)} down`;
  return over === 0 ? 'makes' : `makes with ${counted(over, 'overtrick')}`;
}

/** "two spades, one heart and one club ruff". */
function takenWords(tricks: readonly LineTrick[], { strain }: Contract): string {
  const parts = [false, true].flatMap((isRuffed) =>
    SUITS.flatMap((suit) => {
      const count = tricks.filter((trick) => trick.suit === suit && trick.isRuffed === isRuffed).length;
      return count > 0
        ? counted(count, isRuffed ? `${suitNoun(suit)} ruff` : suit === strain ? 'trump' : suitNoun(suit))
        : [];
    }),
  );
  return parts.length > 0 ? listed(parts) : 'nothing';
}

function lineWords({ play }: Problem, { contract, won, isDeclaring }: Telling, packed: string): string {
  const line = unpackLine(packed);
  const tricks = tricksOfLine(contract, play, line);
  const declaring = sideOf(contract.declarer);
  const lost = tricks.filter(({ winner }) => sideOf(winner) !== declaring);
  const total = won[declaring] + tricks.length - lost.length;
  const taken = `${isDeclaring ? 'you lose' : 'your side takes'} ${takenWords(lost, contract)}`;
  return `${the(line[0] as Card)} ${taken}, and ${displayContract(contract)} ${fateWords(contract, total)}`;
}

function holdingWords(clues: readonly Clue[], dealt: Deal, { name, isOpeningLead }: Telling): string {
  const hands = [...new Set(clues.map(({ seat }) => seat))].map((seat) => {
    const suits = clues
      .filter((clue) => clue.seat === seat)
      .map((clue) => ('card' in clue ? suitOf(clue.card) : clue.suit));
    const holdings = [...new Set(suits)].map((suit) =>
      holdingOf(dealt[seat], suit).length > 0
        ? SUIT_SYMBOLS[suit] + displayHolding(dealt[seat], suit)
        : counted(0, suitNoun(suit)),
    );
    return `${name(seat)} ${isOpeningLead ? 'has' : 'began with'} ${listed(holdings)}`;
  });
  return hands.length > 0 ? `Here ${listed(hands)}.` : '';
}

export function cardCaption(problem: Problem, telling: Telling, dealt: Deal): string {
  const { when, lines } = telling.findings;
  return sentences(
    holdingWords(
      when.filter((clue) => isTrueOf(clue, dealt)),
      dealt,
      telling,
    ),
    `With best play from here on, after ${lineWords(problem, telling, lines[1])}.`,
    `After ${lineWords(problem, telling, lines[0])}.`,
  );
}

function endingWords(call: Call, { contract, tricks }: Ending, vul: Vulnerability): string {
  if (!contract || tricks === null) return `${actionWords(call)} ends with the board passed out`;
  const by = contract.declarer === 'S' ? 'you' : contract.declarer === 'N' ? 'partner' : SEAT_NAMES[contract.declarer];
  const name = `${displayContract(contract)} by ${by}`;
  const isFinal = displayContract(contract) === actionWords(call);
  const result = `${fateWords(contract, tricks)} (${displaySigned(scoreNS(contract, vul, tricks))})`;
  return isFinal ? `${name} ${result}` : `${actionWords(call)} ends in ${name}, which ${result}`;
}

export const callCaption = ({ acceptable, natural, vul }: Problem, { endings }: CallFindings): string =>
  `On this deal, with best play, ${endingWords(natural as Call, endings[1], vul)}. ${capital(endingWords(acceptable[0] as Call, endings[0], vul))}.`;
