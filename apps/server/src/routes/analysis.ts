import { analysisSchema, boardQuery } from '@tenace/api';
import { type Deal, formatContract, formatDeal } from '@tenace/domain';
import type { App } from '@tenace/http';
import { Refused, replies } from '@tenace/http';
import { parOf, type TrickTable } from '@tenace/solver';
import { LRUCache } from 'lru-cache';
import { finishedBoard } from '../finished-board.ts';
import { ownGame } from '../identity.ts';
import type { Services } from '../services.ts';

/** A freak deal can take minutes, and would keep a thread from the robots. */
const SOLVING_MS = 20_000;

export function analysisRoutes(app: App, services: Services): void {
  async function solve(deal: Deal): Promise<TrickTable> {
    const signal = AbortSignal.timeout(SOLVING_MS);
    try {
      return await services.pool.run('solveTable', deal, { signal });
    } catch (error) {
      throw signal.aborted ? new Refused(503, 'too-slow', 'This deal could not be solved in time.') : error;
    }
  }

  const tables = new LRUCache<string, TrickTable, Deal>({
    max: 1000,
    fetchMethod: (_key, _stale, { context }) => solve(context),
  });

  app.get(
    '/api/analysis',
    {
      schema: { summary: 'The double-dummy table and par', querystring: boardQuery, response: replies(analysisSchema) },
    },
    async (request) => {
      const game = await ownGame(services, request, request.query.game_id);
      const { board, deal, dealer, vul } = finishedBoard(game, request.query.board);
      const tricks = await tables.forceFetch(formatDeal(deal), { context: deal });
      const par = parOf(tricks, dealer, vul);
      await services.findings.savePar(game.id, board, par.score);
      return {
        tricks,
        par_ns: par.score,
        par_contracts: par.contracts.map((each) => ({
          contract: formatContract(each),
          declarer: each.declarer,
          tricks: each.tricks,
        })),
      };
    },
  );
}
