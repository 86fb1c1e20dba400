import { bundle } from './build/bundle.ts';
import { declarations } from './build/declarations.ts';
import { kernel } from './build/kernel.ts';
import { packs } from './build/packs.ts';
import { page, site } from './build/page.ts';
import { schemas } from './build/schemas.ts';
import { type BuildStep, runStep } from './build/step.ts';

/** Steps that generate source come first. */
const STEPS: readonly BuildStep[] = [packs, kernel, bundle, declarations, schemas, page, site];

// `npm run build -- program` runs only the steps that are named.
const wanted = process.argv.slice(2);
for (const step of STEPS) {
  if (wanted.length === 0 || wanted.includes(step.name)) await runStep(step);
}
