import { parseDeal } from '@tenace/domain';
import { expect, it, onTestFinished, vi } from 'vitest';
import { recordingLog } from '../../table/test/helpers.ts';
import { TASKS } from '../../tasks/src/tasks.ts';
import { NO_LEASES } from '../src/ports/job-leases.ts';
import { BackgroundAnalysis } from '../src/results/background-analysis.ts';
import { runWithin } from '../src/shared/time-limits.ts';

const FREAK = parseDeal('N:KT74..Q853.AJ962 .Q853.AJ962.KT74 Q853.AJ962.KT74. AJ962.KT74..Q853');

it("gives up a freak deal's par at the first try", () => {
  expect(TASKS.parScore({ deal: FREAK, dealer: 'N', vul: 'None' }, {})).toBeNull();
});

it("solves all players' hard deals one at a time, in no player's name, while other pars go on", async () => {
  const hard = [];
  const run = async (task, { isHard }, { player }) =>
    task === 'parScore' ? (isHard ? null : 140) : new Promise((finish) => hard.push({ player, finish }));
  const results = { parsOf: async () => new Map(), savePar: vi.fn() };
  const background = new BackgroundAnalysis({ run }, results, NO_LEASES, recordingLog());
  for (const player of ['Ann', 'Bob', 'Cy'])
    background.findPar({ id: player, player }, { board: 1, isHard: player !== 'Cy' });
  await vi.waitFor(() => expect(results.savePar.mock.calls).toEqual([['Cy', 1, 140]]));
  expect(hard).toMatchObject([{ player: 'hard deals' }]);
  hard[0].finish(null);
  await vi.waitFor(() => expect(hard).toHaveLength(2));
  expect(results.savePar).toHaveBeenLastCalledWith('Ann', 1, null);
});

it('does not blame a task for its wait for a thread', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const run = (_task, _input, { signal, onStart }) =>
    new Promise((_, reject) => {
      setTimeout(onStart, 5000);
      signal.addEventListener('abort', reject);
    });
  const refused = vi.fn();
  runWithin({ run }, 'trySystem', {}, { ms: 100, fromStart: true, refusal: () => 'too large' }).catch(refused);
  await vi.advanceTimersByTimeAsync(5099);
  expect(refused).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(refused).toHaveBeenCalledWith('too large');
});
