import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const ROOT: string = join(import.meta.dirname, '..', '..');

/** One part of the build. Paths are files or folders, from the repository's root. */
export interface BuildStep {
  readonly name: string;
  readonly inputs: readonly string[];
  readonly outputs: readonly string[];
  run(): Promise<void>;
}

/** The files at or under a path, in a fixed order. */
export function filesIn(path: string): string[] {
  const full = join(ROOT, path);
  if (!existsSync(full)) return [];
  if (!statSync(full).isDirectory()) return [path];
  return readdirSync(full)
    .sort()
    .flatMap((name) => filesIn(`${path}/${name}`));
}

/** The written and the generated source of every workspace in `apps` or `packages`. */
export const sourcesOf = (group: string): string[] =>
  readdirSync(join(ROOT, group)).flatMap((name) => [`${group}/${name}/src`, `${group}/${name}/generated`]);

export function writeOutput(path: string, content: string | Uint8Array): void {
  mkdirSync(dirname(join(ROOT, path)), { recursive: true });
  writeFileSync(join(ROOT, path), content);
}

/** Runs a step, unless its outputs were made from these same inputs. */
export async function runStep(step: BuildStep): Promise<void> {
  const hash = createHash('sha256');
  for (const file of ['package-lock.json', 'scripts/build', ...step.inputs].flatMap(filesIn)) {
    hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  const digest = hash.digest('hex');
  const stamp = `node_modules/.cache/tenace/${step.name}`;
  const built = [stamp, ...step.outputs].every((path) => existsSync(join(ROOT, path)));
  if (built && readFileSync(join(ROOT, stamp), 'utf8') === digest) return;
  console.error(`Building the ${step.name}…`);
  await step.run();
  writeOutput(stamp, digest);
}
