import { type Board, contractOf } from '@tenace/domain';
import type { Skill } from '@tenace/problems';
import { dealtBoard } from './boards.ts';
import { bidByRule, CARDS_SYSTEM } from './book.ts';
import { mineCalls } from './calls/mine-calls.ts';
import { isWorthPlaying, mayTurnOnLead } from './cards/close-contracts.ts';
import { mineLead } from './cards/mine-lead.ts';
import { minePlay } from './cards/mine-play.ts';
import type { Count, Mined } from './mined.ts';

/** Of the boards that are unlikely to turn on the lead, only one in so many is searched for one. */
const ONE_OTHER_IN = 12;

function boardToPlay(dealt: Board): Board | null {
  const board = bidByRule(dealt, CARDS_SYSTEM);
  const contract = contractOf(board);
  return contract && isWorthPlaying(board, contract) ? board : null;
}

function leadOn(dealt: Board, count: Count): Mined | null {
  const board = dealt.board % ONE_OTHER_IN === 0 || mayTurnOnLead(dealt) ? boardToPlay(dealt) : null;
  if (!board) return null;
  const found = mineLead(board);
  count('lead', typeof found === 'string' ? found : 'kept');
  return typeof found === 'string' ? null : found;
}

function playOn(dealt: Board, skills: readonly Skill[], count: Count): Mined | null {
  const board = skills.includes('declarer') || skills.includes('defence') ? boardToPlay(dealt) : null;
  return board && minePlay(board, skills, count);
}

/** The first problem in one of `skills` on the board with this number, if it has any. The rarest skill comes first. */
export function mineBoard(number: number, skills: readonly Skill[], count: Count): Mined | null {
  const dealt = dealtBoard(number);
  return (
    (skills.includes('lead') ? leadOn(dealt, count) : null) ??
    (skills.includes('bidding') ? mineCalls(number, count) : null) ??
    playOn(dealt, skills, count)
  );
}
