import { formatHand, highCardPoints, parseDeal } from '@tenace/domain';
import { expect, it } from 'vitest';
import { runTenace } from './processes.ts';

const ORDER = ['deal', '--where', 'south.hcp 22-23', '--count', '3', '--seed', '1'];

it('writes numbered boards that fit, the same for the same seed in any format', async () => {
  const [json, pbn] = await Promise.all([runTenace([...ORDER, '--to', 'json']), runTenace(ORDER)]);
  const boards = json.stdout.trim().split('\n').map(JSON.parse);
  expect(boards.map(({ board, dealer, vul }) => [board, dealer, vul].join())).toEqual(['1,N,None', '2,E,NS', '3,S,EW']);
  for (const { deal } of boards) {
    expect([22, 23]).toContain(highCardPoints(parseDeal(deal).S));
    expect(pbn.stdout).toContain(formatHand(parseDeal(deal).S));
  }
});

it('writes nothing for a condition that cannot be met', async () => {
  expect(await runTenace(['deal', '--where', 'south.hcp 38'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'tenace: No deal can meet the condition.\n',
  });
});

it('takes a convention, a contract and a dealer', async () => {
  const order = '--convention weak-twos --for east --dealer E --makes 2s --declarer east-west --count 2 --to json';
  const { stdout } = await runTenace(['deal', '--seed', '1', ...order.split(' ')]);
  const boards = stdout.trim().split('\n').map(JSON.parse);
  expect(boards.map(({ dealer }) => dealer)).toEqual(['E', 'E']);
  for (const { deal } of boards) expect(formatHand(parseDeal(deal).E)).toMatch(/\w{6}/);
  expect((await runTenace(['deal', '--for', 'N'])).stderr).toBe('tenace: --for goes with --convention.\n');
});
