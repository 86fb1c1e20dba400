import type { PupilBoard } from '@tenace/api';
import { type Board, parseBoard } from '@tenace/domain';

/** Throws an InputError unless the calls and cards could have been made. */
export function boardIn({ board, dealer, vul, deal, auction, play, tricks }: PupilBoard): Board {
  const played = parseBoard({ board, dealer, vul, deal, auction, play });
  return tricks !== null && play.length < 52 ? { ...played, claimed: tricks } : played;
}
