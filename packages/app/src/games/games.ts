import { v4 as newId } from 'uuid';
import type { Handler } from '../services.ts';
import { namedSystem } from '../systems/named-system.ts';
import { settingsFor } from './new-game.ts';
import { ownGame } from './own-game.ts';
import { gamesPlayed } from './own-play.ts';
import { playStateOf } from './play-state.ts';
import { boardToPractise } from './practice.ts';

export const startGame: Handler<'startGame'> = async (context, input) => {
  const chosen = settingsFor(input, context.random);
  const systems = {
    NS: await namedSystem(context, input.systems?.NS),
    EW: await namedSystem(context, input.systems?.EW),
  };
  const terms = { ...chosen, systems };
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
