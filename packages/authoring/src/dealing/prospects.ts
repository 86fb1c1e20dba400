import type { BiddingSystem, CallOutcome, MadeCall, Turn } from '@tenace/bidding';
import { bidIndex, type Call, isBid } from '@tenace/domain';

// Whether a rule may yet be used in an auction, by the calls that it names. In doubt, it may.

type Pattern = CallOutcome['patterns'][number];
type Step = Pattern['steps'][number][number];

/** A bit for each of the four players, the dealer's lowest. */
const ANYONE = 0b1111;

const isRule = (id: string, name: string): boolean =>
  name.endsWith('*') ? id.startsWith(name.slice(0, -1)) : id === name;

const isMeant = ({ kind, rule }: Step, kinds: readonly string[], ids: readonly string[]): boolean =>
  (kind === undefined || kinds.includes(kind)) && (rule === undefined || ids.some((id) => isRule(id, rule)));

/** For a turn: the players who may use one of the rules, then or later. It has a bit for each, the dealer's lowest. */
export function prospectsOf(system: BiddingSystem, ids: ReadonlySet<string>): (turn: Turn) => number {
  const every = [...system.rules, ...system.readings, ...system.options].flatMap(({ enabled, outcome }) =>
    enabled ? outcome : [],
  );
  const wanted = every.filter(({ source, reads, isOption }) => ids.has(source) && !reads && !isOption);
  const meanings = new Map<string, readonly CallOutcome[]>();

  return ({ made, at }) => {
    const isPast = (call: Call | undefined): boolean =>
      Boolean(call && at.bid && isBid(call) && bidIndex(call) <= bidIndex(at.bid));
    const isOpened = made.some(({ call }) => call !== 'Pass');
    const known = new Map<string, boolean>();

    function mayCome(step: Step): boolean {
      if (step.calls.every(isPast)) return false;
      if (step.kind === undefined && step.rule === undefined) return true;
      const name = `${step.rule}@${step.kind}`;
      if (!meanings.has(name))
        meanings.set(
          name,
          every.filter(({ kinds, source }) => isMeant(step, kinds, [source])),
        );
      if (!known.has(name)) {
        // Rules may name one another in a circle.
        known.set(name, true);
        known.set(name, meanings.get(name)?.some((outcome) => playersOf([outcome]) !== 0) === true);
      }
      return known.get(name) === true;
    }

    const fits = (step: Step, call: MadeCall | undefined): boolean =>
      call ? step.calls.includes(call.call) && isMeant(step, call.kinds, call.rules) : mayCome(step);

    function playersAfter({ steps, isOpen }: Pattern): number {
      const last = isOpen || !isOpened ? made.length : at.firstActionAt;
      let players = 0;
      for (let start = Math.max(0, made.length - steps.length); start <= last; start++) {
        if (!steps.every((choices, index) => choices.some((step) => fits(step, made[start + index])))) continue;
        players |= start === made.length ? ANYONE : 1 << ((start + steps.length) % 4);
      }
      return players;
    }

    function playersOf(outcomes: readonly CallOutcome[]): number {
      let players = 0;
      for (const { patterns, reads, call } of outcomes) {
        if (players === ANYONE) break;
        // A call that is past can only be one that the rule spells out, since any other rises with the bidding.
        if (!reads && isPast(call(at, () => false))) continue;
        if (patterns.length === 0) return ANYONE;
        for (const pattern of patterns) players |= playersAfter(pattern);
      }
      return players;
    }

    return playersOf(wanted);
  };
}
