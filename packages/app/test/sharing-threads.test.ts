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

it("tries a hard deal again as a task of its own, in the player's name", async () => {
  const run = vi.fn(async (task) => (task === 'parScore' ? null : 140));
  const results = { parsOf: async () => new Map(), savePar: vi.fn() };
  const board = { board: 1 };
  new BackgroundAnalysis({ run }, results, null, NO_LEASES, recordingLog()).findPar(
    { id: 'game', player: 'Ann' },
    board,
  );
  await vi.waitFor(() => expect(results.savePar.mock.calls).toEqual([['game', 1, 140]]), { timeout: 30_000 });
  expect(run.mock.calls).toEqual(['parScore', 'hardParScore'].map((task) => [task, board, { player: 'Ann' }]));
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
