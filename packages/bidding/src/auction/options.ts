import type { Call } from '@tenace/domain';
import { NEVER } from '@tenace/rules';
import type { AuctionValues } from '../inference/freezing.ts';
import { passesGates } from '../inference/gates.ts';
import { matchesPattern } from '../packs/call-notation.ts';
import { PRIORITY_BANDS } from '../packs/priorities.ts';
import type { BiddingSystem } from '../packs/system.ts';
import { type Candidate, candidateOf } from './candidates.ts';
import type { Forcing, Reading, Standpoint } from './standpoint.ts';

// Where the rules leave room for judgement.

const isForce = (forcing: Forcing): boolean => forcing === 'round' || forcing === 'game';

/** The rules whose `may` applies at this turn: for one call, or for all. */
export function optionsAt(system: BiddingSystem, at: Standpoint, values: AuctionValues, only?: Call): Candidate[] {
  const found: Candidate[] = [];
  const isNever = (): boolean => false;
  for (const rule of system.options) {
    const { patterns } = rule.outcome;
    const call = rule.outcome.call(at, isNever);
    if (!call || (only && call !== only) || !at.isLegal(call) || !passesGates(rule.gates, values)) continue;
    if (call === 'Pass' && (at.isForced || at.isInArtificialBid)) continue;
    if (patterns.length > 0 && !patterns.some((each) => matchesPattern(each, at))) continue;
    const needs = rule.freeze(values);
    if (needs !== NEVER) found.push(candidateOf(rule, rule.id, call, needs, needs));
  }
  return found;
}

/** The table must take the call as it is meant: a natural bid is not to be had where it would be a convention. */
export const isReadAsMeant = ({ outcome }: Candidate, read: Reading): boolean =>
  !read.misbid &&
  read.alert === outcome.alert &&
  isForce(read.forcing) === isForce(outcome.forcing) &&
  read.kinds.every((kind) => outcome.kinds.includes(kind)) &&
  (!read.alert || read.agrees === outcome.agrees);

/** Conventional calls, forces, answers, respect for partner's decision and a pack's own rules are never overridden. */
export function isFixed({ outcome, priority }: Candidate, at: Standpoint): boolean {
  if (outcome.alert || isForce(outcome.forcing) || priority >= PRIORITY_BANDS.own) return true;
  if (priority < PRIORITY_BANDS.answer) return priority >= PRIORITY_BANDS.stop;
  const partners = at.last('partner');
  // The player who asked the question then places the contract, which is no answer.
  const isPlacing = at.last('me')?.alert === true && (outcome.forcing === 'sign-off' || outcome.toPlay);
  return partners !== undefined && (partners.alert || isForce(partners.forcing)) && !isPlacing;
}
