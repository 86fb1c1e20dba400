import { baseOf, loadSystem } from '@tenace/bidding';
import { BUILT_IN_SYSTEMS } from '@tenace/domain';
import { gatherPack } from '@tenace/rules';
import { expect, test } from 'vitest';
import { editPack, openPack, outlineOf } from '../src/index.ts';

const pack = (text) => ({ 'p.yaml': `format: 1\n${text}\n` });
const turn = (files, id, enabled) => editPack(files, { kind: 'convention', id, enabled });
const played = (files) => baseOf(gatherPack(files)).base.conventions;

test.each(BUILT_IN_SYSTEMS)('on %s, each convention can be switched, and switched back', (system) => {
  const plain = pack(`extends: ${system}`);
  for (const { id, enabled, requires } of loadSystem(system).conventions) {
    const switched = turn(plain, id, !enabled);
    expect(played(switched).includes(id), id).toBe(!enabled);
    if (requires.every((each) => played(plain).includes(each))) expect(turn(switched, id, enabled), id).toEqual(plain);
  }
});

test.each([
  ['two-over-one\nwith: [landy]', 'dont', true, 'two-over-one\nwith: [dont]'],
  ['two-over-one\nwith: DONT', 'cappelletti', true, 'two-over-one'],
  ['sayc\nwithout: [stayman, gerber]', 'smolen', true, 'sayc\nwithout: [gerber]\nwith: [smolen]'],
  ['sayc\nwith: [smolen, texas]', 'stayman', false, 'sayc\nwith: [texas]\nwithout: [stayman]'],
  ['sayc\nwith: [ogust, benjamin]', 'strong-twos', true, 'sayc\nwith: [strong-twos]'],
  ['sayc\nwith: texas\nrules: []', 'drury', true, 'sayc\nwith: [texas, drury]\nrules: []'],
  ['sayc\nrules: []', 'drury', true, 'sayc\nwith: [drury]\nrules: []'],
])('%j, with %s switched to %s, is %j', (before, id, enabled, after) => {
  expect(turn(pack(`extends: ${before}`), id, enabled)).toEqual(pack(`extends: ${after}`));
});

test('none of the rivals is played, not even the one that the system replaced', () => {
  const none = editPack(pack('extends: two-over-one'), { kind: 'none', choice: 'Asking for aces' });
  expect(played(none).filter((id) => /blackwood|keycard/.test(id))).toEqual([]);
  expect(turn(none, 'keycard-1430', true)).toEqual(pack('extends: two-over-one'));
});

test('a pack of the first release that switched off natural bidding can be put right, in whichever file', () => {
  const files = { ...pack('extends: sayc'), 'q.yaml': 'format: 1\nwithout: [openings, gerber]\n' };
  const chapter = outlineOf(openPack(files), files).chapters.find(({ id }) => id === 'openings');
  expect(chapter).toMatchObject({ origin: 'natural', enabled: false });
  expect(turn(files, 'openings', true)['q.yaml']).toBe('format: 1\nwithout: [gerber]\n');
});

test.each([
  ['settings', 'notrump', '15-17', '12-14'],
  ['settings', 'negative_doubles', '3S', '2S'],
  ['carding', 'discards', 'lavinthal', 'standard'],
] as const)('%s: %s is written only while it differs from the system', (kind, name, value, usual) => {
  const plain = pack('extends: acol');
  const changed = editPack(plain, { kind, name, value } as never);
  expect(outlineOf(openPack(changed), changed).card[kind][name]).toBe(value);
  expect(editPack(changed, { kind, name, value: usual } as never)).toEqual(plain);
});
