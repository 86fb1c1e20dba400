import { callName } from '@tenace/bidding';
import {
  type Call,
  type Contract,
  displayContract,
  isBid,
  type Scoring,
  type Seat,
  sideOf,
  tricksNeeded,
} from '@tenace/domain';
import { MATCHPOINT_IMPS, RUBBER_POINTS_PER_IMP, type Simulation } from '@tenace/robots';
import { percentOf, shareWords } from '../words.ts';

// What a simulation found, as data and in words. It rests on the caller's hand and the auction alone.

/** Where a call most often leads. */
export interface Prospect {
  readonly call: Call;
  /** Without its declarer. Null when the board is passed out. */
  readonly contract: string | null;
  readonly is_ours: boolean;
  /** Of the layouts, those on which the auction ends there. */
  readonly share: number;
  /** Of those, how often it makes. */
  readonly makes: number;
}

/** A contract that is reached less often than this says little about the call. */
const TELLING_SHARE = 0.4;
const NEARLY_ALWAYS = 0.8;

const nameOf = (contract: Contract | null): string | null => contract && displayContract({ ...contract, risk: '' });

export function prospectOf(simulation: Simulation, seat: Seat, call: Call): Prospect {
  const outcomes = simulation.outcomesOf(call);
  const isOurs = (contract: Contract | null): boolean =>
    contract !== null && sideOf(contract.declarer) === sideOf(seat);
  const ends = outcomes.map(({ contract }) => `${nameOf(contract)} ${isOurs(contract)}`);
  const [usual = []] = [...new Set(ends)]
    .map((end) => outcomes.filter((_, at) => ends[at] === end))
    .sort((one, other) => other.length - one.length);
  const contract = usual[0]?.contract ?? null;
  const cases = usual.flatMap(({ tricks }) => tricks);
  const makes = contract ? cases.filter((tricks) => tricks >= tricksNeeded(contract)).length / cases.length : 0;
  return { call, contract: nameOf(contract), is_ours: isOurs(contract), share: usual.length / outcomes.length, makes };
}

/** A call in the middle of a sentence. */
export const actionWords = (call: Call): string =>
  isBid(call) ? callName(call) : { Pass: 'passing', X: 'doubling', XX: 'redoubling' }[call];

const isTelling = ({ contract, share }: Prospect): boolean => contract !== null && share >= TELLING_SHARE;

function prospectWords({ call, contract, is_ours, share, makes }: Prospect, isFirst: boolean): string {
  const name = `${is_ours ? '' : 'their '}${contract}`;
  const often = `on ${shareWords(makes)}${isFirst ? ' of the deals that fit' : ''}`;
  if (share >= NEARLY_ALWAYS || (is_ours && contract === callName(call))) return `${name} makes ${often}`;
  return `${actionWords(call)} often leads to ${name}, which then makes ${often}`;
}

/** "4♠ makes on about 70% of the deals that fit", for each different contract. Empty when the ends vary too much. */
export function prospectsWords(prospects: readonly Prospect[]): string {
  const telling = prospects.filter(isTelling);
  return telling
    .filter(
      ({ contract, is_ours }, at) =>
        telling.findIndex((each) => each.contract === contract && each.is_ours === is_ours) === at,
    )
    .map((prospect, at) => prospectWords(prospect, at === 0))
    .join('; ');
}

/** A simulation's gain, in the units of the game's scoring. */
export function amountWords(gain: number, scoring: Scoring): string {
  if (scoring === 'matchpoints') return `about ${Math.max(5, percentOf(gain / (2 * MATCHPOINT_IMPS)))}% of a top`;
  if (scoring === 'rubber') return `about ${10 * Math.max(1, Math.round((gain * RUBBER_POINTS_PER_IMP) / 10))} points`;
  return gain < 1.5 ? 'about 1 IMP' : `about ${Math.round(gain)} IMPs`;
}

export const withFigures = (sentence: string, figures: string): string => `${sentence}${figures && `: ${figures}`}.`;
