import { expect, test, vi } from 'vitest';
import { saveFile } from '../src/export/ExportChoices.tsx';

test('a file is saved as plain bytes, so that a tablet leaves its name alone', () => {
  vi.useFakeTimers();
  vi.stubGlobal('document', { createElement: () => ({ click() {} }) });
  const addressed = vi.spyOn(URL, 'createObjectURL');
  saveFile(new Blob(['% PBN 2.1'], { type: 'text/plain' }), 'game.pbn');
  expect(addressed.mock.calls[0][0]).toMatchObject({ type: 'application/octet-stream', size: 9 });
  vi.useRealTimers();
  vi.unstubAllGlobals();
});
