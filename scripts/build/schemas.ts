import { type BuildStep, writeOutput } from './step.ts';

/** Publishes each game's JSON Schema, made from its declarations. */
export const schemas: BuildStep = {
  name: 'schemas',
  inputs: ['rules', 'poker', 'bidding', 'authoring', 'match'].map((name) => `packages/${name}/src`),
  outputs: ['dist/schemas/poker.json', 'dist/schemas/bridge.json'],
  async run(): Promise<void> {
    // Imported late, since it needs the generated source.
    const { PACK_SCHEMAS } = await import('@tenace/authoring');
    for (const [game, schema] of Object.entries(PACK_SCHEMAS)) {
      writeOutput(`dist/schemas/${game}.json`, `${JSON.stringify(schema, null, 2)}\n`);
    }
  },
};
