import { loadSystem } from '@tenace/bidding';
import { BUILT_IN_FILES } from '@tenace/bidding/edition';
import { BUILT_IN_SYSTEMS } from '@tenace/domain';
import { expect, test } from 'vitest';
import { notrump } from '../../../test/store-contract/application.ts';
import { PinnedSystems } from '../src/systems/pinned-systems.ts';

function newPins() {
  const texts = new Map();
  const packs = { keep: async (hash, text) => texts.set(hash, text), read: async (hash) => texts.get(hash) };
  return { texts, pins: new PinnedSystems(packs) };
}

test.each(BUILT_IN_SYSTEMS)('a game on %s, or on a pack that extends it, keeps that text', async (base) => {
  const { texts, pins } = newPins();
  for (const source of [base, { 'mine.yaml': `format: 1\nextends: ${base}\n` }]) {
    const pinned = await pins.pin({ name: 'Mine', source });
    expect(JSON.parse(texts.get(pinned.edition))).toEqual(BUILT_IN_FILES);
    expect(await pins.unpin(pinned)).toEqual({ name: 'Mine', source });
  }
});

test('a system rests on the edition that its game began with', async () => {
  const { pins } = newPins();
  const older = {
    ...BUILT_IN_FILES,
    'core/old.yaml': 'format: 1\nrules: [{id: old, auction: start, call: 7NT, when: hcp 0-1}]',
  };
  const { own: edition } = await pins.pin({ name: 'Older', source: older });
  for (const source of ['sayc', notrump('12-14')]) {
    const pinned = await pins.pin({ name: 'Mine', source });
    const { rules } = loadSystem((await pins.unpin({ ...pinned, edition })).source);
    expect(rules.map(({ outcome }) => outcome.source)).toContain('old');
  }
});
