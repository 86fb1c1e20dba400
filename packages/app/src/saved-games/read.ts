import { type Deal, isDuplicateMode, isRobotTurn, ROBOT_TABLES } from '@tenace/domain';
import { shapedLesson } from '@tenace/lessons';
import { boardsOf, finishedBoardsOf, firstAttemptAt, type Game } from '@tenace/table';
import { planReview } from '../coach/review-plan.ts';
import type { GivenDraft } from '../drafts/keep-draft.ts';
import { EXPERT_TABLE } from '../drills/expert-table.ts';
import { progressOf } from '../games/stored-games.ts';
import type { Attempt, Progress, StoredPart, SystemRecord } from '../ports/store.ts';
import { type Pause, withPauses } from '../shared/pauses.ts';
import { packTextOf } from '../systems/pinned-systems.ts';
import { checkingEntry, packsOf, type SavedGame } from './entries.ts';
import { damaged, parsingLine, readingEntryLines } from './lines.ts';
import { replaying } from './replay.ts';
import { ACTIONS_TO_A_WRITE } from './writes.ts';

/** A part of a review, apart from its game's id, which may be another here. */
export type PartOn = Omit<StoredPart, 'id'> & { readonly subject: string };

export interface CheckedGame extends SavedGame {
  readonly progress: Progress;
  /** Where a long log can be cut into several writes: no robot is on turn there, to move before the rest is in. */
  readonly stops: readonly Progress[];
  /** The version that the person's last action produced. */
  readonly lastActed: number;
  /** By board number. */
  readonly deals: ReadonlyMap<number, Deal>;
  readonly reviews: PartOn[];
}

export interface Contents {
  page: Record<string, string>;
  readonly systems: SystemRecord[];
  readonly drafts: GivenDraft[];
  /** Line by line. */
  readonly attempts: (readonly Attempt[])[];
  /** Each pack's text, by a hash that is worked out here: other players' games share what is stored under it. */
  readonly packs: Map<string, string>;
  readonly games: CheckedGame[];
}

function checked(saved: SavedGame, game: Game, stops: Progress[], packs: Contents['packs']): CheckedGame {
  const { mode, drill } = saved.settings;
  const deals = new Map(boardsOf(game).map(({ board, deal }) => [board, deal]));
  const fitsTogether =
    packsOf(saved.settings).every((hash) => packs.has(hash)) &&
    saved.tables.every(({ table }) =>
      drill ? table === EXPERT_TABLE : isDuplicateMode(mode) && table < ROBOT_TABLES[mode],
    ) &&
    [...saved.tables, ...saved.pars, ...saved.mistakes.map(({ mistake }) => mistake)].every(({ board }) =>
      deals.has(board),
    );
  if (!fitsTogether) throw damaged();
  return {
    ...saved,
    progress: progressOf(game, saved.updated_at),
    stops,
    lastActed: game.history.lastActed,
    deals,
    reviews: [],
  };
}

function checkedDraft(draft: GivenDraft): GivenDraft {
  try {
    return { ...draft, lesson: shapedLesson(draft.lesson) };
  } catch {
    throw damaged();
  }
}

/** Those that a review of the game would ask for. The rest are of other lines that were taken back. */
async function partsOn(game: Game, stored: readonly StoredPart[], pause: Pause): Promise<PartOn[]> {
  const byId = new Map(stored.map(({ id, ...part }) => [id, part]));
  const parts: PartOn[] = [];
  const firsts = boardsOf(game).flatMap(({ board }) => firstAttemptAt(game, board) ?? []);
  for (const board of [...finishedBoardsOf(game), ...firsts]) {
    for (const { id, subject } of planReview(game, board).work) {
      const part = byId.get(id);
      if (part) parts.push({ ...part, subject });
      // Two attempts share the parts that come before they differ.
      byId.delete(id);
    }
    await pause();
  }
  return parts;
}

/** All that a file holds, with every game played through under the Laws. Refuses a file with any fault. */
export async function readSavedGames(bytes: Uint8Array, pause: Pause): Promise<Contents> {
  const contents: Contents = { page: {}, systems: [], drafts: [], attempts: [], packs: new Map(), games: [] };
  let unreviewed: Game | null = null;
  for (const line of await withPauses(readingEntryLines(bytes), pause)) {
    const entry = await withPauses(checkingEntry(await withPauses(parsingLine(line), pause)), pause);
    if (!entry) throw damaged();
    if ('page' in entry) contents.page = entry.page;
    else if ('system' in entry) contents.systems.push(entry.system);
    else if ('draft' in entry) contents.drafts.push(checkedDraft(entry.draft));
    else if ('attempts' in entry) contents.attempts.push(entry.attempts);
    else if ('pack' in entry) {
      const { hash, text } = packTextOf(entry.pack);
      contents.packs.set(hash, text);
    } else if ('game' in entry) {
      const stops: Progress[] = [];
      const noteStop = (game: Game): void => {
        if (game.version - (stops.at(-1)?.version ?? 0) >= ACTIONS_TO_A_WRITE && !isRobotTurn(game.state))
          stops.push(progressOf(game, entry.game.updated_at));
      };
      unreviewed = await withPauses(replaying(entry.game, noteStop), pause);
      if (!unreviewed) throw damaged();
      contents.games.push(checked(entry.game, unreviewed, stops, contents.packs));
    } else {
      if (!unreviewed) throw damaged();
      for (const part of await partsOn(unreviewed, entry.reviews, pause)) contents.games.at(-1)?.reviews.push(part);
      unreviewed = null;
    }
    await pause();
  }
  return contents;
}
