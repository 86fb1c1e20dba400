import type { OpenedTally } from '@tenace/api';
import type { Deal } from '@tenace/domain';
import { type Action, readLog } from '@tenace/table';
import { mistakeIdOf, partIdOf, subjectOf } from '../coach/review-plan.ts';
import { savedCopyOf } from '../daily/saved-copy.ts';
import type { GameAddition, GameRecord, Store, StoredMistake } from '../ports/store.ts';
import type { Services } from '../services.ts';
import type { Pause } from '../shared/pauses.ts';
import { packsOf } from './entries.ts';
import { freeId, type Merged, mergeEach } from './merging.ts';
import type { CheckedGame, Contents } from './read.ts';
import { writesOf } from './writes.ts';

interface Here {
  readonly ids: ReadonlySet<string>;
  readonly byStart: ReadonlyMap<string, readonly string[]>;
}

/** A game here that began as the file's did: at the same moment, on the same settings. Its id may be another. */
interface Relative {
  readonly id: string;
  readonly version: number;
  /** How many actions the two logs begin with alike. */
  readonly shared: number;
  /** It is a game of a day's boards, to which a file can add no move. */
  readonly isDaily?: true;
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

async function relativeOf({ games }: Store, id: string, saved: readonly Action[]): Promise<Relative> {
  let [version, shared] = [0, 0];
  await readLog(games, id, (action) => {
    if (shared === version && isSame(action, saved[version])) shared++;
    version++;
  });
  return { id, version, shared };
}

/** As a file would hold it, or the answer to a guess at the board in play would tell whether it was right. */
async function dailyRelativeOf(store: Store, record: GameRecord, saved: CheckedGame): Promise<Relative[]> {
  const copy = await savedCopyOf(store, record);
  if (!copy || !isSame(copy.settings, saved.settings)) return [];
  const version = copy.actions.length;
  const parting = copy.actions.findIndex((action, index) => !isSame(action, saved.actions[index]));
  return [{ id: record.id, version, shared: parting < 0 ? version : parting, isDaily: true }];
}

async function gamesHere({ games }: Store, player: string): Promise<Here> {
  const [ids, byStart] = [new Set<string>(), new Map<string, string[]>()];
  for await (const { id, created_at } of games.startedBy(player)) {
    ids.add(id);
    if (!byStart.get(created_at)?.push(id)) byStart.set(created_at, [id]);
  }
  return { ids, byStart };
}

/** The one with the file's id comes first. */
async function relativesOf(store: Store, saved: CheckedGame, here: Here, pause: Pause): Promise<Relative[]> {
  const relatives: Relative[] = [];
  for (const id of here.byStart.get(saved.created_at) ?? []) {
    await pause();
    const record = await store.games.find(id);
    if (record?.settings.daily) relatives.push(...(await dailyRelativeOf(store, record, saved)));
    else if (isSame(record?.settings, saved.settings)) relatives.push(await relativeOf(store, id, saved.actions));
  }
  return relatives.sort((a, b) => Number(b.id === saved.id) - Number(a.id === saved.id));
}

/** A log is never rewritten. So a game that was played on in both places is kept both ways. */
function compare(
  { actions, lastActed }: CheckedGame,
  relatives: readonly Relative[],
): { merged: Merged; into?: Relative } {
  const ahead = relatives.find(({ shared }) => shared === actions.length);
  if (ahead) return { merged: 'unchanged', into: ahead };
  const behind = relatives.find(({ shared, version, isDaily }) => shared === version && !isDaily);
  if (behind) return { merged: 'updated', into: behind };
  // Robots move unasked, and need not choose alike. That is no reason for a second game.
  const alike = relatives.find(({ shared }) => shared >= lastActed);
  if (alike) return { merged: 'unchanged', into: alike };
  return { merged: relatives.length > 0 ? 'copied' : 'added' };
}

/** A call or card that has been judged here is on the practice list already, or the player has taken it off. */
async function findingsFor(
  { reviews: stored }: Store,
  saved: CheckedGame,
  { id, player }: GameAddition['game'],
  relatives: readonly Relative[],
  pause: Pause,
): Promise<Pick<GameAddition, 'reviews' | 'mistakes'>> {
  const parts = new Map(saved.reviews.map(({ subject, ...part }) => [subject, part]));
  const mistakes: StoredMistake[] = [];
  for (const found of saved.mistakes) {
    await pause();
    const { board, dealer, auction, play: played, decision } = found.mistake;
    const [move, part] =
      'card' in decision ? [decision.card, { decisions: [decision] }] : [decision.call, { calls: [decision] }];
    const subject = subjectOf({ board, auction, played }, move);
    if (!parts.has(subject)) parts.set(subject, { coach_version: found.coach_version, part });
    if (relatives.length > 0 && (await stored.find(relatives.map((each) => partIdOf(each.id, subject)))).size > 0)
      continue;
    const mistake_id = mistakeIdOf(player, { deal: saved.deals.get(board) as Deal, dealer, auction, played }, move);
    mistakes.push({ ...found, mistake: { ...found.mistake, mistake_id, game_id: id } });
  }
  const reviews = [];
  for (const [subject, part] of parts) {
    reviews.push({ ...part, id: partIdOf(id, subject) });
    await pause();
  }
  return { reviews, mistakes };
}

/** Each game goes in by itself, so that a large file does not keep the store from everyone's moves. */
export function mergeGames(
  { store, tables }: Services,
  player: string,
  { games, packs }: Contents,
  pause: Pause,
): Promise<OpenedTally> {
  const unkept = new Map(packs);

  async function keepPacks({ settings }: CheckedGame): Promise<void> {
    for (const hash of packsOf(settings)) {
      const text = unkept.get(hash);
      if (text !== undefined) await store.packs.keep(hash, text);
      unkept.delete(hash);
    }
  }

  async function merge(saved: CheckedGame, here: Here): Promise<Merged | null> {
    const { settings, created_at, actions, progress } = saved;
    const relatives = await relativesOf(store, saved, here, pause);
    let { merged, into } = compare(saved, relatives);
    // A game that counts in a class takes nothing from a file: neither moves nor the coach's verdicts.
    if (into && (await store.classes?.ofGame(into.id))) {
      if (merged === 'unchanged') return merged;
      [merged, into] = ['copied', undefined];
    }
    const id = into?.id ?? (await freeId(saved.id, player, here.ids, (each) => store.games.ownerOf(each)));
    const game = { id, player, settings, created_at };
    const log = {
      since: into?.version ?? null,
      actions: actions.slice(into?.version),
      progress: { ...progress, summary: { ...progress.summary, game_id: id } },
    };
    await keepPacks(saved);
    const findings = await findingsFor(store, saved, game, relatives, pause);
    const addition = {
      game,
      tables: into?.isDaily ? [] : saved.tables,
      pars: saved.pars,
      ...findings,
      ...(merged !== 'unchanged' && { log }),
    };
    for (const write of writesOf(addition, saved.stops)) {
      if (!(await store.transfers.add(write))) return null;
      await pause();
    }
    await tables.refresh(id);
    await pause();
    return merged;
  }

  return mergeEach(games, { look: () => gamesHere(store, player), merge });
}
