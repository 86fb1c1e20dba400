import { type BuildStep, writeOutput } from './step.ts';

/** Publishes the JSON Schema of each game's packs, and of a lesson. */
export const schemas: BuildStep = {
  name: 'schemas',
  inputs: ['rules', 'poker', 'bidding', 'authoring', 'match', 'lessons'].map((name) => `packages/${name}/src`),
  outputs: ['dist/schemas/poker.json', 'dist/schemas/bridge.json', 'dist/schemas/lesson.json'],
  async run(): Promise<void> {
    // Imported late, since it needs the generated source.
    const { PACK_SCHEMAS } = await import('@tenace/authoring');
    const { lessonJsonSchema } = await import('@tenace/lessons');
    for (const [name, schema] of Object.entries({ ...PACK_SCHEMAS, lesson: lessonJsonSchema() })) {
      writeOutput(`dist/schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
    }
  },
};
