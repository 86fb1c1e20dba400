import { type OpenedTally, Refused } from '@tenace/api';
import { type GivenDraft, keepDraft, MOST_DRAFTS, stateOf } from '../drafts/keep-draft.ts';
import type { Drafts } from '../ports/drafts.ts';
import type { Pause } from '../shared/pauses.ts';

/** Only reads, so that a file with too many lessons changes nothing. */
export async function checkRoomFor(
  drafts: Drafts,
  player: string,
  given: readonly GivenDraft[],
  pause: Pause,
): Promise<void> {
  const here = await drafts.headsOf(player);
  let adding = 0;
  for (const draft of given) {
    if (!stateOf(draft, here) && here.length + ++adding > MOST_DRAFTS)
      throw new Refused(
        'too-many-drafts',
        `With the file's, you would have more than ${MOST_DRAFTS} lessons. Delete some first. Nothing has been changed.`,
      );
    await pause();
  }
}

export async function mergeDrafts(
  drafts: Drafts,
  player: string,
  given: readonly GivenDraft[],
  pause: Pause,
): Promise<OpenedTally> {
  const tally: OpenedTally = { added: 0, updated: 0, unchanged: 0, copied: 0 };
  for (const draft of given) {
    tally[(await keepDraft(drafts, player, draft)).merged]++;
    await pause();
  }
  return tally;
}
