import type { ComparedCall, Decision, Review } from '@tenace/api';
import { displayCall, displayCard, type Move } from '@tenace/domain';

/** One of the person's turns, in the auction or the play. */
export type Turn = ComparedCall | Decision;

export type Mark = Decision['verdict'] | 'differs' | 'agrees' | 'misleads';

export const MARK_WORDS: Readonly<Record<Mark, string>> = {
  error: 'Error',
  lucky: 'Lucky',
  unlucky: 'Unlucky',
  fine: 'Fine',
  differs: 'Off system',
  agrees: 'System call',
  misleads: 'Off agreement',
};

export const isCardTurn = (turn: Turn): turn is Decision => 'card' in turn;

export const turnsOf = ({ calls, decisions }: Review): Turn[] => [...calls, ...decisions];

export function markOf(turn: Turn): Mark {
  if (!isCardTurn(turn)) {
    if (turn.verdict === 'error') return 'error';
    return turn.call === turn.system_call ? 'agrees' : (turn.verdict ?? 'differs');
  }
  const misleads = turn.carding?.some(({ seat, kept }) => seat === turn.seat && !kept);
  return turn.verdict === 'fine' && misleads ? 'misleads' : turn.verdict;
}

/** There is a better answer to find, so it is kept back until the person asks. */
export const isPuzzle = (turn: Turn): boolean => ['error', 'lucky', 'differs'].includes(markOf(turn));

export const isRemarkable = (turn: Turn): boolean => isPuzzle(turn) || ['unlucky', 'misleads'].includes(markOf(turn));

export const hasChoice = (turn: Turn): boolean => !isCardTurn(turn) || turn.options.length > 1;

export const moveWords = (turn: Turn): string => (isCardTurn(turn) ? displayCard(turn.card) : displayCall(turn.call));

/** `calls` is the length of the whole auction. */
export const stageWords = (turn: Turn, calls: number): string =>
  isCardTurn(turn) ? `Trick ${Math.floor((turn.step - calls) / 4) + 1}` : 'Auction';

export interface Response {
  readonly right: boolean;
  readonly words: string;
}

/** What the coach says to a second try. A wrong one does not give the answer away. */
export function responseTo(turn: Turn, move: Move): Response {
  if (!isCardTurn(turn)) {
    const right = (turn.sound ?? [turn.system_call]).some((call) => call === move);
    const miss = turn.verdict ? 'The coach has another call in mind.' : 'That is not the system’s call.';
    return { right, words: right ? `Yes. ${turn.reason}` : `${miss} Try another.` };
  }
  const option = turn.options.find(({ card }) => card === move);
  if (!option?.sound) return { right: false, words: 'There is a better card. Try another.' };
  // The turn's own reason goes on to what the first card cost, which is no praise for this one.
  const comparison = move === turn.better && turn.options.find(({ card }) => card === turn.card);
  return { right: true, words: `Yes. ${(comparison || option).reason}` };
}
