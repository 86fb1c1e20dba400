import { robotRequestSchema, toBotRequest } from '@tenace/api';
import { legalMovesIn } from '@tenace/domain';
import { listProblems } from '@tenace/problems';
import { expect, it } from 'vitest';
import { runTenace } from './processes.ts';

const linesOf = async (...options) => (await runTenace(['problems', ...options])).stdout.trim().split('\n');

it('prints every problem as a robot request, with answers that are legal', async () => {
  const printed = (await linesOf('--json')).map((line) => JSON.parse(line));
  expect(printed).toMatchObject((await listProblems()).map(({ systems, ...entry }) => entry));
  for (const line of printed) {
    const request = toBotRequest(robotRequestSchema.parse(line));
    expect(legalMovesIn(request), line.id).toEqual(expect.arrayContaining(line.acceptable));
  }
});

it('lists those of one skill and system, a line each', async () => {
  const wanted = (await listProblems()).filter(({ skill, systems }) => skill === 'bidding' && systems.includes('acol'));
  const lines = await linesOf('--skill', 'bidding', '--system', 'acol');
  expect(lines.map((line) => line.split(' ')[0])).toEqual(wanted.map(({ id }) => id));
});

it('names the themes when it is given one that it does not know', async () => {
  const { status, stderr } = await runTenace(['problems', '--theme', 'magic']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/no theme named "magic": use one of finesse, /)]);
});
