import { type Daily, type DailyLine, Refused } from '@tenace/api';
import { dateOf } from '@tenace/domain';
import { dealBoard, type Game } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { playStateOf } from '../games/play-state.ts';
import type { DailySets, Entrant } from '../ports/daily.ts';
import type { Context, Handler } from '../services.ts';
import { namedSystem } from '../systems/named-system.ts';
import { type Room, roomOf } from './room.ts';
import { totalsOn } from './standings.ts';
import { DAILY_TERMS, FIRST_PLAYERS_TABLE, shownName } from './terms.ts';

const DAYS_LISTED = 7;

interface Entry {
  readonly set: string;
  readonly room: Room;
  readonly entrant: Entrant;
  /** The boards that the player has finished. */
  readonly boards: readonly number[];
  /** Null once it has been deleted. */
  readonly game: Game | null;
}

function setsOf({ store }: Context): DailySets {
  if (store.daily) return store.daily;
  throw new Refused('needs-server', "Today's boards need a server, and this Tenace has none.");
}

/** Of several, which only joining two players can give, the one whose game has gone furthest. */
async function entryOf(context: Context, player: string, day: string): Promise<Entry | undefined> {
  const entries: Entry[] = [];
  for (const set of await setsOf(context).enteredOn(player, day)) {
    const room = await roomOf(setsOf(context), set);
    const boards = room.scores.filter((score) => score.player === player).map(({ board }) => board);
    for (const entrant of room.entrants.filter((each) => each.player === player)) {
      const game = entrant.game_id === null ? null : await context.tables.open(entrant.game_id);
      entries.push({ set, room, entrant, boards, game });
    }
  }
  return entries.sort((a, b) => (b.game?.version ?? -1) - (a.game?.version ?? -1))[0];
}

async function enter(context: Context, player: string, day: string, system: string | undefined): Promise<Game> {
  const systems = { NS: await namedSystem(context, system), EW: await namedSystem(context) };
  const dealt = Array.from({ length: DAILY_TERMS.boardCount }, (_, index) =>
    dealBoard(index + 1, null, context.random),
  );
  const { id: set, boards } = await setsOf(context).keep({ id: newId(), day, boards: dealt }, FIRST_PLAYERS_TABLE);
  const [firstBoard] = boards;
  if (!firstBoard) throw new Error(`The set ${set} has no boards.`);
  const name = `Boards of ${new Date(day).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' })}`;
  // The game holds no board before it is dealt.
  const settings = { ...DAILY_TERMS, name, firstBoard, systems, daily: { set, day } };
  return context.tables.create({ id: newId(), player, settings });
}

function gameOf({ game }: Entry): Game {
  if (game) return game;
  throw new Refused('already-played', "You have removed your game of today's boards. There are new ones tomorrow.");
}

export const startDaily: Handler<'startDaily'> = async (context, { system }) => {
  const [player, day] = [await context.caller.enrol(), dateOf(new Date())];
  const entry = await entryOf(context, player, day);
  if (entry) return playStateOf(gameOf(entry));
  try {
    return playStateOf(await enter(context, player, day, system));
  } catch (error) {
    // The store refuses a second entry, as from another tab.
    const winner = await entryOf(context, player, day);
    if (!winner) throw error;
    return playStateOf(gameOf(winner));
  }
};

async function standingsOf(sets: DailySets, { set, room, entrant, boards }: Entry): Promise<DailyLine[]> {
  const names = new Map(room.entrants.map((each) => [each.table, shownName(each)]));
  for (const board of boards) {
    for (const [table, record] of await sets.tablesOf(set, board, FIRST_PLAYERS_TABLE))
      names.set(table, record.names[DAILY_TERMS.seat] ?? 'Robots');
  }
  return totalsOn(boards, room.scores).map(({ player, table, ...total }) => ({
    ...total,
    table: player === entrant.player ? 0 : table + 1,
    name: names.get(table) ?? '',
    robots: player === null,
  }));
}

export const daily: Handler<'daily'> = async (context, input) => {
  const [sets, player, today] = [setsOf(context), await context.caller.player(), dateOf(new Date())];
  const { day = today } = input;
  const days = player ? await sets.daysOf(player, DAYS_LISTED) : [];
  const reply: Daily = {
    day,
    today,
    board_count: DAILY_TERMS.boardCount,
    entry: null,
    standings: [],
    waiting: 0,
    days,
  };
  const entry = player && (await entryOf(context, player, day));
  if (!entry) return reply;
  const { game, entrant, boards } = entry;
  if (game) context.background.playOtherTables(game);
  const standings = await standingsOf(sets, entry);
  const robotsResults = standings.reduce((count, line) => count + (line.robots ? line.boards : 0), 0);
  return {
    ...reply,
    entry: { game_id: game?.id ?? null, name: shownName(entrant), boards: boards.length },
    standings,
    waiting: boards.length * FIRST_PLAYERS_TABLE - robotsResults,
  };
};
