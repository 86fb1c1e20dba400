import { isNamedBy } from './call-notation.ts';

// What packs written for 0.1.0 rely on. Every later name of a rule, a condition or a fact has a dot in it, so that it
// cannot be one that such a pack has chosen for itself.

/** Files of SAYC that are now natural bidding. A pack on SAYC can still name them in `without`. */
export const RELEASED_FILES: readonly string[] = [
  'balancing',
  'competing',
  'forced-bids',
  'games',
  'interference',
  'major-responses',
  'minor-responses',
  'new-suits',
  'notrump',
  'opener-rebids',
  'openings',
  'overcalls',
  'part-score-contracts',
  'part-scores',
  'preempts',
  'responder-rebids',
  'slams',
  'terms',
];

/** SAYC knew a call by the start of its rule's id, so a pack's own `takeout-light` was answered as a takeout double. */
const KINDS_BY_ID: readonly (readonly [id: string, kinds: readonly string[]])[] = [
  ['takeout*', ['takeout']],
  ['negative*', ['negative']],
  ['overcall-*', ['overcall']],
  ['jump-overcall*', ['jump-overcall', 'preempt']],
  ['open-preempt*', ['preempt']],
  ['stayman-ask*', ['stayman']],
  ['blackwood-ask*', ['blackwood']],
  ['michaels-over*', ['two-suiter']],
  ['unusual*', ['two-suiter']],
];

/** The kinds of a pack's own rule that names none. */
export const kindsById = (id: string): readonly string[] =>
  KINDS_BY_ID.find(([name]) => isNamedBy(id, name))?.[1] ?? [];
