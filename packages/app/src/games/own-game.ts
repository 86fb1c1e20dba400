import { Refused } from '@tenace/api';
import { boardOf, type Game } from '@tenace/table';
import type { Context } from '../services.ts';

/** Someone else's game looks just like one that does not exist. */
export async function ownGame({ caller, tables, store }: Context, id: string): Promise<Game> {
  const player = await caller.player();
  const game = player && (await tables.open(id));
  // A game in memory may still name a player who has since been joined to this one.
  if (game && (game.player === player || (await store.games.ownerOf(id)) === player)) return game;
  throw new Refused('no-such-game', 'You have no game with that id.');
}

/** The game, holding the board of this number if it has one. */
export async function ownGameWithBoard(context: Context, id: string, number: number | undefined): Promise<Game> {
  const game = await ownGame(context, id);
  return boardOf(game, number) ? game : context.tables.reachBack(game, ({ board }) => board === number);
}
