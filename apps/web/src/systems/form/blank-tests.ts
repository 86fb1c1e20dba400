import type { Group, Part } from '@tenace/rules/parts';

function filledIn(part: Part): Part[] {
  if (part.kind === 'range') return part.min === undefined && part.max === undefined ? [] : [part];
  if (part.kind === 'phrase') return part.text.trim() ? [part] : [];
  if (part.kind === 'not') return filledIn(part.part).map((inner) => ({ kind: 'not', part: inner }));
  if (!('parts' in part)) return [part];
  const parts = part.parts.flatMap(filledIn);
  return parts.length > 0 ? [{ ...part, parts }] : [];
}

/** A range from "any" to "any", an empty formula and an empty group test nothing, so they are not written. */
export const withoutBlanks = (group: Group): Group =>
  (filledIn(group)[0] as Group | undefined) ?? { kind: 'all', parts: [] };
