// What programs and packs may rely on, as lists of small facts, each of which must stay true.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { callReplySchema, cardReplySchema, robotRequestSchema } from '@tenace/api';
import { BRIDGE, baseOf, loadSystem, packOn } from '@tenace/bidding';
import { BUILT_IN_SYSTEMS } from '@tenace/domain';
import { POKER } from '@tenace/poker';
import { gatherPack } from '@tenace/rules';
import { Command } from 'commander';
import ts from 'typescript';
import { z } from 'zod';
import { COMMANDS } from '../../apps/cli/src/commands/index.ts';
import manifest from '../../package.json' with { type: 'json' };

const ROOT = join(import.meta.dirname, '../..');

/** A JSON Schema's fields and words. `field?` may be left out of an input; `field!` is always in an output. */
export function fieldsOf(schema, kind: 'input' | 'output', path = ''): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const within = (part, step = '') => fieldsOf(part, kind, path + step);
  const words = schema.enum ?? ('const' in schema ? [schema.const] : []);
  return [
    // The longer lists are the cards and the calls.
    ...(words.length < 30 ? words.map((word) => `${path}=${word}`) : []),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, part]) => {
      const step = path ? `.${name}` : name;
      const required = schema.required?.includes(name) ?? false;
      const mark = { input: required ? '' : '?', output: required ? '!' : '' }[kind];
      return [path + step, ...(mark ? [path + step + mark] : []), ...within(part, step)];
    }),
    ...[schema.anyOf, schema.oneOf, schema.allOf].flatMap((parts) => (parts ?? []).flatMap((part) => within(part))),
    ...within(schema.items, '[]'),
    ...within(schema.additionalProperties, '.*'),
    ...Object.entries(schema.definitions ?? {}).flatMap(([name, part]) => fieldsOf(part, kind, `<${name}>`)),
  ];
}

function commandsOf(command, above = '') {
  const name = `${above}${command.name()}`;
  const flags = command.options.flatMap(({ long, argChoices, envVar, mandatory }) => [
    mandatory ? `${long}!` : long,
    ...(argChoices ?? []).map((choice) => `${long}=${choice}`),
    ...(envVar ? [`$${envVar}`] : []),
  ]);
  const args = command.registeredArguments.map((argument, index) => `${index + 1}:${argument.name()}`);
  return [[name, [...args, ...flags]], ...command.commands.flatMap((below) => commandsOf(below, `${name} `))];
}

function commands() {
  const program = new Command('tenace');
  for (const register of COMMANDS) register(program);
  return commandsOf(program).slice(1);
}

function routes(openApi) {
  const json = (body) => body?.content?.['application/json']?.schema;
  const replyOf = (route) => fieldsOf(json(route.responses?.[200]), 'output');
  const state = replyOf(openApi.paths['/api/get-play-state'].get);
  const entries = Object.entries(openApi.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, route]) => {
      const parameters = route.parameters ?? [];
      const query = {
        properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
        required: parameters.filter(({ required }) => required).map(({ name }) => name),
      };
      const reply = replyOf(route);
      const isState = state.every((field) => reply.includes(field));
      const name = `${method.toUpperCase()} ${path}`;
      return [
        [`${name} takes`, [query, json(route.requestBody)].flatMap((schema) => fieldsOf(schema, 'input'))],
        [`${name} gives`, isState ? ['(state)', ...reply.filter((field) => !state.includes(field))] : reply],
      ];
    }),
  );
  return [['the state', state], ...entries];
}

const robotProtocol = () => [
  ['a robot takes', fieldsOf(z.toJSONSchema(robotRequestSchema, { io: 'input' }), 'input')],
  ['a robot gives', [callReplySchema, cardReplySchema].flatMap((it) => fieldsOf(z.toJSONSchema(it), 'output'))],
];

async function exportsOf(entry) {
  const { types, default: code } = manifest.exports[`./${entry}`];
  const { statements } = ts.createSourceFile(types, readFileSync(join(ROOT, types), 'utf8'), ts.ScriptTarget.Latest);
  const names = statements.flatMap((statement) => statement.exportClause.elements.map(({ name }) => name.text));
  const members = Object.entries(await import(pathToFileURL(join(ROOT, code)).href)).flatMap(([name, value]) =>
    Object.getOwnPropertyNames(value.prototype ?? {})
      .filter((member) => member !== 'constructor')
      .map((member) => `${name}#${member}`),
  );
  return [`tenace/${entry}`, [...names, ...members]];
}

function canSwitchOff(file) {
  try {
    return Boolean(loadSystem({ 'mine.yaml': `format: 1\nextends: sayc\nwithout: [${file}]` }));
  } catch {
    return false;
  }
}

const packFormat = () => [
  ...[BRIDGE, POKER].flatMap(({ name, facts }) => [
    [`a ${name} pack`, fieldsOf(JSON.parse(readFileSync(join(ROOT, `dist/schemas/${name}.json`), 'utf8')), 'input')],
    [`${name} facts`, facts.map((fact) => `${fact.name}:${fact.type}`)],
  ]),
  // A pack names systems, conventions, files and rules. Of the rules, only those of the first release are public.
  ['systems', BUILT_IN_SYSTEMS],
  ['conventions', loadSystem('sayc').conventions.map(({ id }) => id)],
  [
    'sayc files',
    loadSystem('sayc')
      .chapters.map(({ id }) => id)
      .concat('terms')
      .filter(canSwitchOff),
  ],
  [
    'sayc rules',
    loadSystem('sayc')
      .rules.map(({ outcome }) => outcome.source)
      .filter((id) => !id.includes('.')),
  ],
  [
    'sayc conditions',
    [...baseOf(gatherPack(packOn('sayc'))).base.conditions.keys()].filter((name) => !name.includes('.')),
  ],
];

export async function surfaceOf(openApi): Promise<Record<string, string[]>> {
  const entries = [
    ...commands(),
    ...routes(openApi),
    ...robotProtocol(),
    ['package', [...Object.keys(manifest.bin), ...Object.keys(manifest.exports)]],
    ...(await Promise.all(['domain', 'rules', 'solver'].map(exportsOf))),
    ...packFormat(),
  ];
  return Object.fromEntries(entries.map(([part, facts]) => [part, [...new Set(facts)].sort()]));
}
