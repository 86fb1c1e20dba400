import type { OutputOf } from '@tenace/api/client';
import { counted } from '../bridge/words.ts';

type Opened = OutputOf<'openGames'>;

const changesTo = (noun: string, { added, updated, copied }: Opened['games']): (string | false)[] => [
  added > 0 && `Added ${counted(added, noun)}.`,
  updated > 0 && `Brought ${counted(updated, noun)} up to date.`,
  copied > 0 && `${counted(copied, noun)} had changed both here and in the file, so you now have both versions.`,
];

/** What opening a file of games did. */
export function openedWords({ games, systems, drafts, mistakes, attempts }: Opened, pokerPacks: number): string {
  const changes = [
    ...changesTo('game', games),
    ...changesTo('bidding system', systems),
    ...changesTo('lesson', drafts),
    pokerPacks > 0 && `Added ${counted(pokerPacks, 'poker pack')}.`,
    mistakes > 0 && `Added ${counted(mistakes, 'error')} to practise.`,
    attempts > 0 && `Added ${counted(attempts, 'answer')} to problems.`,
  ];
  return changes.filter(Boolean).join(' ') || 'Everything in that file is here already.';
}
