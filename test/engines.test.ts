import { satisfies } from 'semver';
import { expect, it } from 'vitest';
import lock from '../package-lock.json' with { type: 'json' };

const locked = Object.entries(lock.packages);

it('locks no package that excludes Node 20', () => {
  const excluding = locked.filter(([, { engines }]) => engines?.node && !satisfies('20.20.2', engines.node));
  expect(excluding.map(([path]) => path)).toEqual([]);
});

it('ties no package to one registry', () => {
  expect(locked.filter(([, { resolved }]) => /^https?:/.test(resolved ?? '')).map(([path]) => path)).toEqual([]);
});
