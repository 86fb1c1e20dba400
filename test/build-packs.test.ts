import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { filesOf } from '../scripts/build/packs.ts';
import { ROOT } from '../scripts/build/step.ts';

test("what macOS and editors leave in a pack's folder is not built in", () => {
  const folder = mkdtempSync(join(tmpdir(), 'tenace-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['a.yaml', '.DS_Store', '._a.yaml', 'a.yaml~']) writeFileSync(join(folder, name), name);
  expect(filesOf(relative(ROOT, folder))).toEqual({ 'a.yaml': 'a.yaml' });
});
