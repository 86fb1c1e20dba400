import { type CheckedInputOf, type GameSummary, Refused } from '@tenace/api';
import { InputError } from '@tenace/domain';
import type { GameSettings } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { recordedCallsOn } from '../results/board-notes.ts';
import type { Context, Handler } from '../services.ts';
import { pageOf } from '../shared/page-of.ts';
import { namedSystem } from '../systems/named-system.ts';
import { firstFinished } from './finished-board.ts';
import { settingsFor } from './new-game.ts';
import { ownGame, ownGameWithBoard } from './own-game.ts';
import { isOwnPlay } from './own-play.ts';
import { playStateOf } from './play-state.ts';
import { boardToPractise } from './practice.ts';

type Input = CheckedInputOf<'startGame'>;

const chosenSystems = async (context: Context, { systems }: Input): Promise<Pick<GameSettings, 'systems'>> => ({
  systems: { NS: await namedSystem(context, systems?.NS), EW: await namedSystem(context, systems?.EW) },
});

/** What a game keeps of the one that it plays on from. The systems are that game's own copies. */
async function carriedOver(context: Context, id: string, { board, systems }: Input): Promise<Partial<GameSettings>> {
  if (!board || systems) throw new InputError('"from_game" needs "board", and takes no "systems".');
  const game = await ownGameWithBoard(context, id, board.board);
  const recordedCalls = recordedCallsOn(game, firstFinished(game, board.board));
  return {
    strategy: game.settings.strategy,
    systems: game.settings.systems,
    recordedCalls: Math.min(recordedCalls, board.auction.length),
  };
}

export const startGame: Handler<'startGame'> = async (context, input) => {
  const terms = {
    ...(await settingsFor(input, context.random)),
    ...(await (input.from_game ? carriedOver(context, input.from_game, input) : chosenSystems(context, input))),
  };
  const settings = { ...terms, firstBoard: await boardToPractise(context, terms, terms.firstBoard) };
  const player = await context.caller.enrol();
  return playStateOf(await context.tables.create({ id: newId(), player, settings }));
};

export const listGames: Handler<'listGames'> = async ({ caller, store }, { skip, limit, unfinished }) => {
  const player = await caller.player();
  const where = (game: GameSummary): boolean => isOwnPlay(game) && !(unfinished === 'true' && game.game_over);
  const page = player ? await pageOf(store.games.summariesOf(player), { skip, limit, where }) : null;
  return { games: page?.items ?? [], ...(limit !== undefined && { more: page?.more ?? false }) };
};

export const deleteGame: Handler<'deleteGame'> = async (context, { game_id, ...listing }) => {
  await ownGame(context, game_id);
  if (await context.store.classes?.ofGame(game_id))
    throw new Refused(
      'in-a-class',
      'This game counts in a class. It can be removed once the teacher has deleted the class.',
    );
  try {
    await context.store.games.delete(game_id);
  } finally {
    context.tables.forget(game_id);
  }
  return listGames(context, listing);
};

export const getState: Handler<'getState'> = async (context, { game_id }) => {
  const game = await ownGame(context, game_id);
  context.background.playOtherTables(game);
  return playStateOf(game);
};
