import { BIDS, byStrain, CALLS, type Call, parseCall, parseStrain, type Strain, strainOf } from '@tenace/domain';
import type { PackNode } from '@tenace/rules';
import type { Reading, Standpoint } from '../auction/standpoint.ts';
import { located } from './located.ts';
import { type Binding, isVariable, type Variable } from './variables.ts';

// How a rule writes its auction and its call. docs/systems.md describes both.

/** The variables that an auction or a call names. */
export const variablesIn = (text: string): Variable[] =>
  [...text.matchAll(/(?<=[\d?]|(?:cheapest|jump|game) +)\w+/g)].map(([word]) => word).filter(isVariable);

const strainIn = (word: string, binding: Binding): Strain => (isVariable(word) && binding[word]) || parseStrain(word);

const BIDS_IN = byStrain((strain) => BIDS.filter((bid) => strainOf(bid) === strain));
const bidsIn = (strain: Strain): readonly Call[] => BIDS_IN[strain];

function callIn(word: string, binding: Binding): Call {
  return /^\d/.test(word) && isVariable(word.slice(1))
    ? parseCall(word[0] + strainIn(word.slice(1), binding))
    : parseCall(word);
}

/** One call of a pattern: any of `calls`, made by `rule` or of `kind` when one is named. */
export interface Step {
  readonly calls: readonly Call[];
  readonly rule?: string | undefined;
  readonly kind?: string | undefined;
}

export interface Pattern {
  /** Every call up to the turn, the opponents' passes included. */
  readonly steps: readonly (readonly Step[])[];
  /** Anything may come before the steps; otherwise only passes. */
  readonly isOpen: boolean;
}

const PASS: readonly Step[] = [{ calls: ['Pass'] }];

function callsIn(word: string, binding: Binding): readonly Call[] {
  if (word === 'any' || word === 'bid') return word === 'any' ? CALLS : BIDS;
  return word.startsWith('?') ? bidsIn(strainIn(word.slice(1), binding)) : [callIn(word, binding)];
}

/** `@takeout` alone is any call of that kind. */
function stepIn(text: string, binding: Binding): Step {
  const [named = '', kind] = text.split('@');
  const [word = '', rule] = named.split(':');
  return { calls: callsIn(word || (kind ? 'any' : ''), binding), rule, kind };
}

export function readPattern(node: PackNode, binding: Binding): Pattern {
  const words = node
    .text()
    .split(/[\s,]+/)
    .filter((word) => !/^[-–]$/.test(word));
  const isOpen = words[0] === '...' || words[0] === '…';
  const steps: (readonly Step[])[] = [];
  let oursWasLast: boolean | undefined;
  for (const word of words.slice(Number(isOpen || words[0] === 'start'))) {
    const theirs = /^\((.*)\)$/.exec(word)?.[1];
    if (oursWasLast === (theirs === undefined)) steps.push(PASS);
    steps.push(located(node, () => (theirs ?? word).split('/').map((text) => stepIn(text, binding))));
    oursWasLast = theirs === undefined;
  }
  return { steps: oursWasLast ? [...steps, PASS] : steps, isOpen };
}

/** `takeout*` stands for every id that starts with `takeout`. */
export const isNamedBy = (id: string, name: string): boolean =>
  name.endsWith('*') ? id.startsWith(name.slice(0, -1)) : id === name;

export function matchesPattern({ steps, isOpen }: Pattern, { readings, firstActionAt }: Standpoint): boolean {
  const start = readings.length - steps.length;
  if (start < 0 || (!isOpen && start > firstActionAt)) return false;
  for (let index = 0; index < steps.length; index++) {
    if (!isStep(readings[start + index] as Reading, steps[index] as readonly Step[])) return false;
  }
  return true;
}

function isStep({ call, rules, kinds }: Reading, choices: readonly Step[]): boolean {
  for (const { calls, rule, kind } of choices) {
    if ((kind !== undefined && !kinds.includes(kind)) || !calls.includes(call)) continue;
    if (rule === undefined || rules.some((id) => isNamedBy(id, rule))) return true;
  }
  return false;
}

/** The call that a rule makes at a turn, legal or not. `isTaken` tells the calls that belong to conventions. */
export type CallChooser = (at: Standpoint, isTaken: (call: Call) => boolean) => Call | undefined;

const LEVEL_WORDS: ReadonlyMap<string, (at: Standpoint, strain: Strain) => number> = new Map([
  ['cheapest', (at: Standpoint, strain: Strain): number => at.cheapest(strain)],
  ['jump', (at: Standpoint, strain: Strain): number => at.cheapest(strain) + 1],
  ['game', (at: Standpoint, strain: Strain): number => at.gameLevel(strain)],
]);

function chooserIn(text: string, binding: Binding): CallChooser {
  if (text === 'lowest')
    return (at, isTaken) => BIDS.slice(at.bid ? BIDS.indexOf(at.bid) + 1 : 0).find((bid) => !isTaken(bid));
  const [first = '', second = ''] = text.split(/\s+/);
  if (first === 'step' && /^[1-9]$/.test(second))
    return (at) => BIDS[(at.bid ? BIDS.indexOf(at.bid) : -1) + Number(second)];
  const levelAt = LEVEL_WORDS.get(first);
  if (!levelAt) {
    const call = callIn(text, binding);
    return () => call;
  }
  const strain = strainIn(second, binding);
  const bids = bidsIn(strain);
  return (at) => bids[levelAt(at, strain) - 1];
}

export const readCall = (node: PackNode, binding: Binding): CallChooser =>
  located(node, () => chooserIn(node.text(), binding));

/** The calls that a reading covers at a turn: `4x/5x`, `?x` or `jump x`. */
export function readCalls(node: PackNode, binding: Binding): (at: Standpoint) => readonly Call[] {
  const text = node.text();
  if (!/\s/.test(text)) {
    const calls = located(node, () => text.split('/').flatMap((word) => callsIn(word, binding)));
    return () => calls;
  }
  const choose = readCall(node, binding);
  return (at) => [choose(at, () => false) ?? []].flat();
}
