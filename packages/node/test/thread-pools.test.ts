import { botContext, parseDeal } from '@tenace/domain';
import { localStrategies } from '@tenace/tasks';
import { expect, it, onTestFinished, vi } from 'vitest';
import { runnersOn, threadPools } from '../src/index.ts';

it("bids by a player's own system while searches hold all the table's threads, and keeps requests off them", async () => {
  const pools = threadPools(1);
  onTestFinished(() => Promise.all(Object.values(pools).map((pool) => pool.close())));
  const [searches, requests] = [pools.table, pools.requests].map((pool) =>
    vi.spyOn(pool, 'run').mockReturnValue(new Promise(() => {})),
  );
  const runner = runnersOn(pools).table;
  const { baseline, expert } = localStrategies(runner);
  const { N: hand } = parseDeal('N:AK2.Q98.K765.432 T98.765.432.AKQJ 765.432.AQJT.T98 QJ43.AKJT.98.765');
  const NS = { 'mine.yaml': 'format: 1\nextends: sayc\nsettings: { notrump: 12-14 }' };
  const request = { seat: 'N', hand, dealer: 'N', vul: 'None', auction: [], played: [], seed: 1, systems: { NS } };
  const context = { ...botContext(request), player: 'Ann' };
  expert.bid(hand, context);
  for (const task of ['findPracticeBoard', 'hintCard', 'solveTable']) runner.run(task, {});
  runner.run('trySystem', { 'large.yaml': '#'.repeat(100_000) });
  await runner.run('trySystem', NS);
  expect(await baseline.bid(hand, context)).toBe('1NT');
  expect(searches.mock.calls).toMatchObject([['expertCall', {}, { player: 'Ann' }]]);
  expect(requests).toHaveBeenCalledTimes(4);
});

it("keeps a hard deal's par off the threads of the other tables", async () => {
  const pools = threadPools(1);
  for (const [name, pool] of Object.entries(pools)) vi.spyOn(pool, 'run').mockResolvedValue(name);
  const asked = ['playOtherTable', 'parScore', 'hardParScore'].map((task) => runnersOn(pools).background.run(task, {}));
  expect(await Promise.all(asked)).toEqual(['background', 'background', 'hardDeals']);
});
