import {
  type Call,
  type Card,
  displayRank,
  isBid,
  levelOf,
  type Rank,
  rankOf,
  type Strain,
  type StrategyName,
  SUIT_NAMES,
  strainOf,
  suitOf,
  type Vulnerability,
} from '@tenace/domain';

// Calls and cards as a player says them, for screen readers.

const HONOURS: Readonly<Partial<Record<Rank, string>>> = { A: 'ace', K: 'king', Q: 'queen', J: 'jack' };

export const spokenCard = (card: Card): string =>
  `${HONOURS[rankOf(card)] ?? displayRank(card)} of ${SUIT_NAMES[suitOf(card)]}`;

export const spokenStrain = (strain: Strain): string => (strain === 'NT' ? 'no trump' : SUIT_NAMES[strain]);

export function spokenCall(call: Call): string {
  if (!isBid(call)) return { Pass: 'Pass', X: 'Double', XX: 'Redouble' }[call];
  const strain = spokenStrain(strainOf(call));
  return levelOf(call) === 1 ? `1 ${strain.replace(/s$/, '')}` : `${levelOf(call)} ${strain}`;
}

export const VULNERABILITY_WORDS: Readonly<Record<Vulnerability, string>> = {
  None: 'Nobody vulnerable',
  NS: 'N–S vulnerable',
  EW: 'E–W vulnerable',
  All: 'Both vulnerable',
};

export const LEVEL_NAMES: Readonly<Record<StrategyName, string>> = {
  baseline: 'Beginner',
  mcts: 'Club',
  expert: 'Expert',
};

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
