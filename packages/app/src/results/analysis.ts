import { formatContract } from '@tenace/domain';
import { parOf } from '@tenace/solver/par';
import { finishedBoard } from '../games/finished-board.ts';
import { ownGameWithBoard } from '../games/own-game.ts';
import type { Handler } from '../services.ts';

export const analysis: Handler<'analysis'> = async (context, input) => {
  const game = await ownGameWithBoard(context, input.game_id, input.board);
  const { board, deal, dealer, vul } = finishedBoard(game, input.board);
  const tricks = await context.solved.tableOf(deal, context.threads);
  const par = parOf(tricks, dealer, vul);
  await context.store.results.savePar(game.id, board, par.score);
  return {
    tricks,
    par_ns: par.score,
    par_contracts: par.contracts.map((each) => ({
      contract: formatContract(each),
      declarer: each.declarer,
      tricks: each.tricks,
    })),
  };
};
