import type { CheckedInputOf } from '@tenace/api';
import { InputError } from '@tenace/domain';
import type { GameSettings } from '@tenace/table';
import { v4 as newId } from 'uuid';
import { recordedCallsOn } from '../results/board-notes.ts';
import type { Context, Handler } from '../services.ts';
import { namedSystem } from '../systems/named-system.ts';
import { firstFinished } from './finished-board.ts';
import { settingsFor } from './new-game.ts';
import { ownGame } from './own-game.ts';
import { gamesPlayed } from './own-play.ts';
import { playStateOf } from './play-state.ts';
import { boardToPractise } from './practice.ts';

type Input = CheckedInputOf<'startGame'>;

const chosenSystems = async (context: Context, { systems }: Input): Promise<Pick<GameSettings, 'systems'>> => ({
  systems: { NS: await namedSystem(context, systems?.NS), EW: await namedSystem(context, systems?.EW) },
});

/** What a game keeps of the one that it plays on from. The systems are that game's own copies. */
async function carriedOver(context: Context, id: string, { board, systems }: Input): Promise<Partial<GameSettings>> {
  if (!board || systems) throw new InputError('"from_game" needs "board", and takes no "systems".');
  const game = await ownGame(context, id);
  const recordedCalls = recordedCallsOn(game, firstFinished(game, board.board));
  return {
    strategy: game.settings.strategy,
    systems: game.settings.systems,
    recordedCalls: Math.min(recordedCalls, board.auction.length),
  };
}

export const startGame: Handler<'startGame'> = async (context, input) => {
  const terms = {
    ...settingsFor(input, context.random),
    ...(await (input.from_game ? carriedOver(context, input.from_game, input) : chosenSystems(context, input))),
  };
  const settings = { ...terms, firstBoard: await boardToPractise(context, terms, terms.firstBoard) };
  const player = await context.caller.enrol();
  return playStateOf(await context.tables.create({ id: newId(), player, settings }));
};

export const listGames: Handler<'listGames'> = async (context) => ({ games: await gamesPlayed(context) });

export const deleteGame: Handler<'deleteGame'> = async (context, { game_id }) => {
  await ownGame(context, game_id);
  await context.store.games.delete(game_id);
  context.tables.forget(game_id);
  return listGames(context, {});
};

export const getState: Handler<'getState'> = async (context, { game_id }) => {
  const game = await ownGame(context, game_id);
  context.background.playOtherTables(game);
  return playStateOf(game);
};
